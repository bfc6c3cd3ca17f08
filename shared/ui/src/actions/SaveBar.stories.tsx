import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { SaveBar } from './SaveBar';

/** Rises when a form differs from what is saved. Pair it with the SDK's `useLeaveGuard`. */
const meta = {
  title: 'Actions/SaveBar',
  component: SaveBar,
  args: { isDirty: true, isSaving: false, onReset: fn() },
} satisfies Meta<typeof SaveBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Unsaved: Story = {};

export const Saving: Story = { args: { isSaving: true } };

export const Invalid: Story = {
  args: { problem: 'Please fix the validation errors before submitting' },
};
