import { Coins } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Skeleton } from '../feedback/Skeleton';
import { StatTile } from './StatTile';

/** One number that matters. Set a few side by side in a `Grid`. */
const meta = {
  title: 'Display/StatTile',
  component: StatTile,
  args: { label: 'Equipment tokens', value: 7, icon: <Coins /> },
} satisfies Meta<typeof StatTile>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Toned: Story = { args: { tone: 'accent' } };

export const Loading: Story = { args: { value: <Skeleton width="3rem" /> } };
