import { Trophy } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { VisuallyHidden } from './VisuallyHidden';

/** Says in words what sighted people get from a picture or a position. */
const meta = {
  title: 'Layout/VisuallyHidden',
  component: VisuallyHidden,
  args: { children: ' wins this season' },
} satisfies Meta<typeof VisuallyHidden>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  render: (args) => (
    <p>
      <Trophy /> 12
      <VisuallyHidden {...args} />
    </p>
  ),
};
