import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Checkbox } from './Toggle';

/** A yes or no that is saved with its form. */
const meta = {
  title: 'Forms/Checkbox',
  component: Checkbox,
  args: { label: 'Open event', description: 'People without a club role can join too.' },
} satisfies Meta<typeof Checkbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Off: Story = {};

export const On: Story = { args: { defaultChecked: true } };

export const Disabled: Story = { args: { disabled: true } };
