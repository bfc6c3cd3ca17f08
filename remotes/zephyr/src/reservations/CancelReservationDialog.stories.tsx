import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleReservation } from '../samples/sampleTraining';
import { CancelReservationDialog } from './CancelReservationDialog';

/** Says what comes back before asking. Only on the day itself does it ask for a reason. */
const meta = {
  title: 'Zephyr/CancelReservationDialog',
  component: CancelReservationDialog,
  decorators: [withHost({ user: { isCaptain: true, equipmentTokens: 6 } })],
  args: { reservation: sampleReservation(1, '2026-10-26', 4), today: '2026-10-22', onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '38rem' } } },
} satisfies Meta<typeof CancelReservationDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FullRefund: Story = {};

export const RefundCutByTheCap: Story = {
  parameters: { host: { user: { isCaptain: true, equipmentTokens: 9 } } },
};

export const SameDay: Story = { args: { today: '2026-10-26' } };
