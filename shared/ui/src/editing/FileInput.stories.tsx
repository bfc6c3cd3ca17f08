import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm, save } from '../samples/SampleForm';
import { FileInput } from './FileInput';

/** One file, whose size is checked before it is sent. A draft leaves it out. */
const meta: Meta<typeof FileInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/FileInput',
  component: FileInput,
  args: { name: 'poster', label: 'Poster', accept: 'image/*', maxBytes: 2 << 20, required: false },
  render: (args) => <SampleForm>{(form) => <FileInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof FileInput<Sample>>;

export const Default: Story = {};

export const Missing: Story = { args: { required: true }, play: save };
