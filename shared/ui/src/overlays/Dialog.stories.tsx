import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { TextField } from '../forms/TextField';
import { Controlled } from '../samples/Controlled';
import { Dialog } from './Dialog';

/** One task, on top of the page. A tap outside closes it, unless it holds fields. */
const meta = {
  title: 'Overlays/Dialog',
  component: Dialog,
  args: {
    title: 'Create Event',
    description: 'Members see it as soon as you save.',
    onClose: fn(),
    children: (
      <>
        <TextField label="Title" data-autofocus />
        <TextField label="Date" type="date" />
      </>
    ),
    footer: (
      <>
        <Button variant="secondary">Cancel</Button>
        <Button>Save</Button>
      </>
    ),
  },
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
  render: (args) => (
    <Controlled initial={true}>
      {(open, setOpen) => (
        <>
          <Button onClick={() => setOpen(true)}>Open</Button>
          <Dialog {...args} open={open} onClose={() => setOpen(false)} />
        </>
      )}
    </Controlled>
  ),
} satisfies Meta<typeof Dialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const BottomSheet: Story = { globals: { viewport: { value: 'phone' } } };

export const Long: Story = {
  args: {
    children: [
      'Title',
      'Location',
      'Form link',
      'Host',
      'Game',
      'Platform',
      'Prize',
      'Sponsor',
      'Stream',
    ].map((label) => <TextField key={label} label={label} />),
  },
};
