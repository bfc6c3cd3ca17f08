import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm, save } from '../samples/SampleForm';
import { TextInput } from './inputs';

/** One line of text. With `type`, also a date, a time or a link. Text over `limit` is flagged, never cut. */
const meta: Meta<typeof TextInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/TextInput',
  component: TextInput,
  args: {
    name: 'title',
    label: 'Title',
    required: true,
    limit: 40,
    hint: 'Shown on the event’s card.',
  },
  render: (args) => <SampleForm>{(form) => <TextInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof TextInput<Sample>>;

export const Default: Story = {};

export const TooLong: Story = { args: { limit: 5 }, play: save };
