import { Share2 } from 'lucide-react';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Cluster } from '../layout/Cluster';
import { IconButton } from './IconButton';

/** For actions whose icon everyone knows. The label is the tooltip and the accessible name. */
const meta = {
  title: 'Actions/IconButton',
  component: IconButton,
  args: { label: 'Share', icon: <Share2 />, onClick: fn() },
} satisfies Meta<typeof IconButton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ghost: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {(['primary', 'secondary', 'accent', 'danger'] as const).map((variant) => (
        <IconButton {...args} key={variant} variant={variant} />
      ))}
    </Cluster>
  ),
};

export const Pending: Story = { args: { pending: true, variant: 'secondary' } };

export const Disabled: Story = { args: { disabled: true } };
