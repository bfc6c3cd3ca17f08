import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm, save } from '../samples/SampleForm';
import { NumberInput } from './inputs';

/** A typed whole number, for ranges too wide for a `StepperInput`. Left empty, it holds null. */
const meta: Meta<typeof NumberInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/NumberInput',
  component: NumberInput,
  args: { name: 'places', label: 'Places', min: 1, max: 500, hint: 'Leave empty for no limit.' },
  render: (args) => <SampleForm>{(form) => <NumberInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof NumberInput<Sample>>;

export const Default: Story = {};

export const OutOfRange: Story = { args: { max: 20 }, play: save };
