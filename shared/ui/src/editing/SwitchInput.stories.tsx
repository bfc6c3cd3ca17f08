import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm } from '../samples/SampleForm';
import { SwitchInput } from './inputs';

/** A setting that is on or off. Unlike a bare `Switch`, it changes nothing until the form is saved. */
const meta: Meta<typeof SwitchInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/SwitchInput',
  component: SwitchInput,
  args: { name: 'isOpen', label: 'Open to visitors' },
  render: (args) => <SampleForm>{(form) => <SwitchInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof SwitchInput<Sample>>;

export const Default: Story = {};
