import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { Controlled } from '../samples/Controlled';
import { ConfirmDialog } from './ConfirmDialog';

/** Asks before something that cannot be undone. Name the action on the button. */
const meta = {
  title: 'Overlays/ConfirmDialog',
  component: ConfirmDialog,
  args: {
    message: 'Are you sure you want to remove this device?',
    confirmLabel: 'Remove',
    danger: true,
    onConfirm: fn(),
    onClose: fn(),
  },
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
  render: (args) => (
    <Controlled initial={true}>
      {(open, setOpen) => (
        <>
          <Button onClick={() => setOpen(true)}>Open</Button>
          <ConfirmDialog {...args} open={open} onClose={() => setOpen(false)} />
        </>
      )}
    </Controlled>
  ),
} satisfies Meta<typeof ConfirmDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Pending: Story = { args: { pending: true } };

export const Failed: Story = { args: { error: 'Failed to remove device. Please try again.' } };
