import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { TextField } from '../forms/TextField';
import { FormDialog } from './FormDialog';

/** A few fields to save. Keep it open after a failure, so that nothing typed is lost. */
const meta = {
  title: 'Overlays/FormDialog',
  component: FormDialog,
  args: {
    title: 'Name your Buizel',
    size: 'sm',
    submitLabel: 'Save',
    children: <TextField label="Nickname" defaultValue="Paddles" data-autofocus />,
    onSubmit: fn(),
    onClose: fn(),
  },
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
} satisfies Meta<typeof FormDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Pending: Story = { args: { pending: true } };

export const Failed: Story = { args: { error: 'Failed to save the nickname' } };

export const Incomplete: Story = {
  args: { children: <TextField label="Nickname" />, disabledReason: 'A nickname is required' },
};
