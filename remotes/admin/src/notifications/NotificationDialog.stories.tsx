import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { coreAnswers } from '../samples/sampleDashboard';
import { sampleMember } from '../samples/sampleUsers';
import { NotificationDialog } from './NotificationDialog';

/** After sending, it confirms for two seconds and then closes by itself. */
const meta = {
  title: 'Admin/NotificationDialog',
  component: NotificationDialog,
  decorators: [withHost({ user: { isAdmin: true }, api: coreAnswers })],
  parameters: { docs: { story: { inline: false, height: '36rem' } } },
  args: { to: 'everyone', onClose() {} },
} satisfies Meta<typeof NotificationDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ToEveryone: Story = {};
export const ToOneUser: Story = { args: { to: sampleMember } };
