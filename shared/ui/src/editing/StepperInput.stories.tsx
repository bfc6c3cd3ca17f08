import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm } from '../samples/SampleForm';
import { StepperInput } from './inputs';

/** A small whole number, which a thumb can change without the keyboard. */
const meta: Meta<typeof StepperInput<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/StepperInput',
  component: StepperInput,
  args: { name: 'teamSize', label: 'Team size', min: 2, max: 6 },
  render: (args) => <SampleForm>{(form) => <StepperInput {...args} form={form} />}</SampleForm>,
};

export default meta;
type Story = StoryObj<typeof StepperInput<Sample>>;

export const Default: Story = {};
