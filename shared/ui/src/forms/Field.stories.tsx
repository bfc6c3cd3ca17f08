import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Field } from './Field';

/** Labels a control of your own, and gives it the look of the kit's fields. */
const meta = {
  title: 'Forms/Field',
  component: Field,
  args: {
    label: 'Doors open',
    children: (control) => <input type="time" defaultValue="19:00" {...control} />,
  },
} satisfies Meta<typeof Field>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const WithHint: Story = { args: { hint: "On the club's clocks", aside: 'Optional' } };

export const Invalid: Story = { args: { error: 'The hall is locked by then' } };
