import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Switch } from './Toggle';

/** A setting. When it is disabled, let the description say why. */
const meta = {
  title: 'Forms/Switch',
  component: Switch,
  args: { label: 'Show Name', description: 'Other members can see your name.' },
} satisfies Meta<typeof Switch>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Off: Story = {};

export const On: Story = { args: { defaultChecked: true } };

export const Disabled: Story = {
  args: { disabled: true, description: 'Fill in your name first.' },
};
