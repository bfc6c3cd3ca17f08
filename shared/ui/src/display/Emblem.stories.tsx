import { Trophy } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Emblem } from './Emblem';

/** Marks a game, a tool or a kind of entry. It is decorative, so name the thing beside it. */
const meta = {
  title: 'Display/Emblem',
  component: Emblem,
  args: { tone: 'warning', children: <Trophy /> },
} satisfies Meta<typeof Emblem>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Large: Story = { args: { tone: 'success', size: 60 } };
