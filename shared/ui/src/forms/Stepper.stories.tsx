import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Controlled } from '../samples/Controlled';
import { Stepper } from './Stepper';

/** A small whole number, by thumb or by keyboard. */
const meta = {
  title: 'Forms/Stepper',
  component: Stepper,
  args: { label: 'Amount', value: 3, min: 2, max: 5, hint: 'One token each', onChange: fn() },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => <Stepper {...args} value={value} onChange={setValue} />}
    </Controlled>
  ),
} satisfies Meta<typeof Stepper>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const AtTheLimit: Story = { args: { value: 5 } };

export const Disabled: Story = { args: { disabled: true } };
