import { Bell, ChevronRight } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IconRow } from './IconRow';

/** Names one thing in a list. Put it in a `CardList` to make a menu. */
const meta = {
  title: 'Display/IconRow',
  component: IconRow,
  args: {
    icon: <Bell />,
    tone: 'warning',
    title: 'Notifications',
    children: 'Your devices and topics',
  },
} satisfies Meta<typeof IconRow>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const LeadingSomewhere: Story = { args: { end: <ChevronRight /> } };

export const TitleOnly: Story = { args: { children: null } };

export const LongWords: Story = { args: { title: 'w'.repeat(60) } };
