import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { CancelReservationDialog } from './CancelReservationDialog';

const PAYMENT = 'GET /zephyr/reservations/{id}/payment';
const target = { id: 1, date: '2026-10-26', amount: 4, equipment: 'PC Set' };

/** Says what comes back before asking. A holder is asked for a reason only on the day itself. */
const meta = {
  title: 'Zephyr/CancelReservationDialog',
  component: CancelReservationDialog,
  decorators: [
    withHost({
      user: { isCaptain: true },
      capabilities: ['refund-preview'],
      api: { [PAYMENT]: { tokens_paid: 4, balance: 6 } },
    }),
  ],
  args: { target, today: '2026-10-22', onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '38rem' } } },
} satisfies Meta<typeof CancelReservationDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FullRefund: Story = {};

export const RefundCutByTheCap: Story = {
  parameters: { host: { api: { [PAYMENT]: { tokens_paid: 4, balance: 9 } } } },
};

export const SameDay: Story = { args: { today: '2026-10-26' } };

export const ByTheBoard: Story = { args: { target: { ...target, holder: 'captain' } } };
