import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Timeline } from './Timeline';

const items = [
  { id: 5, at: '2026-10-22T09:00:00Z', text: 'You have a place at LAN night' },
  { id: 4, at: '2026-10-22T07:00:00Z', text: 'A PC Set came free' },
  { id: 3, at: '2026-10-21T16:00:00Z', text: 'The Wordle was solved' },
  { id: 2, at: '2026-10-15T00:00:00Z', text: 'Five new tokens' },
  { id: 1, at: '2025-12-30T12:00:00Z', text: 'Season 1 has begun' },
];

type Item = (typeof items)[number];

/** A log, grouped by the club's days. They stand beside their rows where there is room. */
const meta = {
  title: 'Layout/Timeline',
  component: Timeline<Item>,
  args: {
    items,
    at: (item) => item.at,
    timeZone: 'Europe/Amsterdam',
    today: '2026-10-22',
    children: (item) => <p>{item.text}</p>,
  },
} satisfies Meta<typeof Timeline<Item>>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OnAPhone: Story = { globals: { viewport: { value: 'phone' } } };
