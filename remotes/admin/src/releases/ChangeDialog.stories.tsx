import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ChangeDialog } from './ChangeDialog';

/** Says what everyone will get, before a release is rolled back, withdrawn or unpinned. */
const meta = {
  title: 'Admin/ChangeDialog',
  component: ChangeDialog,
  decorators: [withHost({ user: { isAdmin: true } })],
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
  args: {
    remote: 'zephyr',
    change: { action: 'rollback', from: '7be04c11a9d2', to: '15d9e3b0c644' },
    onClose: fn(),
  },
} satisfies Meta<typeof ChangeDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const RollBack: Story = {};

export const Withdraw: Story = {
  args: {
    change: { action: 'withdraw', from: 'c40a92de6f18', to: '7be04c11a9d2' },
  },
};

export const GoingOffline: Story = {
  args: { change: { action: 'unpin', from: '7be04c11a9d2', to: null } },
};
