import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm, save } from '../samples/SampleForm';
import { TextAreaInput } from './inputs';

/** Several lines of text, with a count of what is left of `limit`. */
const meta: Meta<typeof TextAreaInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/TextAreaInput',
  component: TextAreaInput,
  args: { name: 'description', label: 'Description', limit: 150 },
  render: (args) => <SampleForm>{(form) => <TextAreaInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof TextAreaInput<Sample>>;

export const Default: Story = {};

export const Missing: Story = { args: { required: true }, play: save };
