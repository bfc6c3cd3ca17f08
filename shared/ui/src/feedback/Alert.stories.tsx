import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { Stack } from '../layout/Stack';
import { Alert } from './Alert';

/** A message that stays, next to what it is about. */
const meta = {
  title: 'Feedback/Alert',
  component: Alert,
  args: { children: 'Monday opens for booking on Thursday.' },
} satisfies Meta<typeof Alert>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Tones: Story = {
  render: (args) => (
    <Stack gap={3}>
      {(['info', 'success', 'warning', 'danger'] as const).map((tone) => (
        <Alert {...args} key={tone} tone={tone} />
      ))}
    </Stack>
  ),
};

export const WithAction: Story = {
  args: {
    tone: 'warning',
    title: 'A new season has begun',
    children: 'Keep your partner or choose a new one.',
    action: <Button size="sm">Update Now</Button>,
  },
};
