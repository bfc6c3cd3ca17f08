import { Gamepad2, History } from 'lucide-react';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Controlled } from '../samples/Controlled';
import { SegmentedControl } from './SegmentedControl';

/** Switches a view or a filter at once. */
const meta = {
  title: 'Forms/SegmentedControl',
  component: SegmentedControl,
  args: {
    label: 'View',
    value: 'game',
    onChange: fn(),
    options: [
      { value: 'game', label: 'Current game', icon: <Gamepad2 /> },
      { value: 'history', label: 'History', icon: <History /> },
    ],
  },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => <SegmentedControl {...args} value={value} onChange={setValue} />}
    </Controlled>
  ),
} satisfies Meta<typeof SegmentedControl>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
