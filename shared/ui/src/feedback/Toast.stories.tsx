import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Stack } from '../layout/Stack';
import { Toast } from './Toast';

/** Confirms what just happened. Apps raise one with the SDK's `useToast`. */
const meta = {
  title: 'Feedback/Toast',
  component: Toast,
  args: {
    type: 'success',
    message: 'Profile updated successfully!',
    duration: 5000,
    onClose: fn(),
  },
} satisfies Meta<typeof Toast>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Draining: Story = {};

export const Types: Story = {
  render: (args) => (
    <Stack gap={3}>
      {(['success', 'info', 'warning', 'error'] as const).map((type) => (
        <Toast {...args} key={type} type={type} message={`A toast of type ${type}`} duration={0} />
      ))}
    </Stack>
  ),
};
