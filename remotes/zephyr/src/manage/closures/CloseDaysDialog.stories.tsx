import { pending, withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { managementAnswers } from '../../samples/sampleManagement';
import { CloseDaysDialog } from './CloseDaysDialog';

/** Starts on the next training day, and lists the reservations that closing would cancel. */
const meta = {
  title: 'Zephyr/CloseDaysDialog',
  component: CloseDaysDialog,
  decorators: [withHost({ api: managementAnswers })],
  args: { onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '42rem' } } },
} satisfies Meta<typeof CloseDaysDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const CancelsReservations: Story = {};

export const Checking: Story = {
  parameters: { host: { api: { 'GET /zephyr/closures/impact': pending } } },
};
