import { Plus } from 'lucide-react';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Cluster } from '../layout/Cluster';
import { Button } from './Button';

/** One primary button per view. Prefer `disabledReason` to `disabled`: it tells touch users why. */
const meta = {
  title: 'Actions/Button',
  component: Button,
  args: { children: 'Join event', onClick: fn() },
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {(['primary', 'secondary', 'accent', 'danger', 'ghost'] as const).map((variant) => (
        <Button {...args} key={variant} variant={variant} />
      ))}
    </Cluster>
  ),
};

export const Sizes: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {(['sm', 'md', 'lg'] as const).map((size) => (
        <Button {...args} key={size} size={size} icon={<Plus />} />
      ))}
    </Cluster>
  ),
};

export const Pending: Story = { args: { pending: true, children: 'Reserving...' } };

export const Disabled: Story = { args: { disabled: true } };

export const DisabledWithReason: Story = {
  args: { children: 'Reserve', disabledReason: 'No training on this date' },
};

export const FullWidth: Story = { args: { fullWidth: true } };
