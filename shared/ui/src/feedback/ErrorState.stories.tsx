import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ErrorState } from './ErrorState';

/** Stands in for content that could not be loaded. A failed save gets an `Alert` instead. */
const meta = {
  title: 'Feedback/ErrorState',
  component: ErrorState,
  args: { onRetry: fn() },
} satisfies Meta<typeof ErrorState>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Failed: Story = { args: { children: 'Failed to fetch reservations' } };

export const Offline: Story = { args: { offline: true } };

export const Retrying: Story = { args: { retrying: true, compact: true } };
