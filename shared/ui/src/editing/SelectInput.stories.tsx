import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm } from '../samples/SampleForm';
import { SelectInput } from './inputs';

/** One of many options. The field holds the option's own value, number or null included. */
const meta: Meta<typeof SelectInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/SelectInput',
  component: SelectInput,
  args: {
    name: 'room',
    label: 'Room',
    options: [
      { value: 'hall', label: 'Main hall' },
      { value: 'lab', label: 'Computer lab' },
      { value: null, label: 'Not decided' },
    ],
  },
  render: (args) => <SampleForm>{(form) => <SelectInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof SelectInput<Sample>>;

export const Default: Story = {};
