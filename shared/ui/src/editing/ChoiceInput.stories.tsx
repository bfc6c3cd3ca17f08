import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm } from '../samples/SampleForm';
import { ChoiceInput } from './inputs';

/** One of a few options, as cards. Use it where each option needs a line of explanation. */
const meta: Meta<typeof ChoiceInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/ChoiceInput',
  component: ChoiceInput,
  args: {
    name: 'audience',
    label: 'Who can join',
    options: [
      { value: 'all', label: 'Everyone', description: 'Visitors too' },
      { value: 'members', label: 'Members', description: 'People with a club role' },
    ],
  },
  render: (args) => <SampleForm>{(form) => <ChoiceInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof ChoiceInput<Sample>>;

export const Default: Story = {};
