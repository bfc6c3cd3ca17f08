import { failure } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { DeleteAccountDialog } from './DeleteAccountDialog';

/** The server checks the typed name, and its refusal stays in the dialog. */
const meta = {
  title: 'Shell/DeleteAccountDialog',
  component: DeleteAccountDialog,
  decorators: withShell({
    api: { 'DELETE /user/data': failure(400, 'Type your username to confirm.') },
  }),
  args: { onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
} satisfies Meta<typeof DeleteAccountDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Refused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Delete Account' }));
    await canvas.findByRole('alert');
  },
};
