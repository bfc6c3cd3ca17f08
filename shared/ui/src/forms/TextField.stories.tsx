import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { TextField } from './TextField';

/** A native input with its label, hint and error. `Field` does the same for any other control. */
const meta = {
  title: 'Forms/TextField',
  component: TextField,
  args: { label: 'Nickname', placeholder: 'What should we call you?' },
} satisfies Meta<typeof TextField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const WithHint: Story = { args: { hint: '3 to 30 characters' } };

export const Invalid: Story = {
  args: { defaultValue: 'ab', error: 'Nickname must be at least 3 characters long' },
};

export const Disabled: Story = {
  args: {
    label: 'Username',
    defaultValue: 'member',
    disabled: true,
    hint: "Username can't be changed",
  },
};
