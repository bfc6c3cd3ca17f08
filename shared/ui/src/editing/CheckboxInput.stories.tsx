import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm } from '../samples/SampleForm';
import { CheckboxInput } from './inputs';

/** A yes or no that is an answer rather than a setting, such as agreeing to something. */
const meta: Meta<typeof CheckboxInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/CheckboxInput',
  component: CheckboxInput,
  args: { name: 'isOpen', label: 'I will bring my own controller' },
  render: (args) => <SampleForm>{(form) => <CheckboxInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof CheckboxInput<Sample>>;

export const Default: Story = {};
