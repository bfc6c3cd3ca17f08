import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { pcSet } from '../samples/sampleTraining';
import { DayCard } from './DayCard';

const day = { date: '2026-10-26', isClosed: false, equipment: [pcSet] };

/** A training day in a word or two. A day to come is a link to booking it. */
const meta = {
  title: 'Zephyr/DayCard',
  component: DayCard,
  decorators: [withHost()],
  args: { date: day.date, day, today: '2026-10-22' },
} satisfies Meta<typeof DayCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const OpensSoon: Story = { args: { today: '2026-10-20' } };

export const Closed: Story = { args: { day: { ...day, isClosed: true } } };

export const Passed: Story = { args: { today: '2026-10-27' } };

export const Loading: Story = { args: { day: undefined } };
