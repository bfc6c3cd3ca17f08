import { withHost } from '@guildhall/sdk/testing';
import { Stack } from '@guildhall/ui';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleReservation } from '../samples/sampleTraining';
import { ReservationCard } from './ReservationCard';

/** An item of a list. Move `today` past its date, and it can no longer be cancelled. */
const meta = {
  title: 'Zephyr/ReservationCard',
  component: ReservationCard,
  decorators: [
    (Story) => (
      <Stack as="ul">
        <Story />
      </Stack>
    ),
    withHost(),
  ],
  args: { reservation: sampleReservation(1, '2026-10-26'), today: '2026-10-22', onCancel: fn() },
} satisfies Meta<typeof ReservationCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Personal: Story = {};

export const Team: Story = { args: { reservation: sampleReservation(1, '2026-11-02', 4) } };

export const Past: Story = { args: { today: '2026-10-29' } };
