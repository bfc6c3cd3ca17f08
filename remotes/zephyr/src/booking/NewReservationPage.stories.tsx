import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { NewReservationPage } from './NewReservationPage';

/** Two steps, side by side where they fit. The date is kept in the address. */
const meta = {
  title: 'Zephyr/Screens/New Reservation',
  component: NewReservationPage,
  decorators: [withHost({ capabilities: ALL_CAPABILITIES, api: trainingAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NewReservationPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NoDateYet: Story = {};

export const DatePicked: Story = { parameters: { host: { path: '/?date=2026-10-26' } } };

export const AlreadyReserved: Story = { parameters: { host: { path: '/?date=2026-10-27' } } };

export const ClosedDay: Story = { parameters: { host: { path: '/?date=2026-10-28' } } };

export const Loading: Story = {
  parameters: {
    host: { path: '/?date=2026-10-26', api: { 'GET /zephyr/reservations/date': pending } },
  },
};

export const Failing: Story = {
  parameters: {
    host: {
      path: '/?date=2026-10-26',
      api: { 'GET /zephyr/reservations/date': failure(503, 'The database is away.') },
    },
  },
};

export const Offline: Story = {
  parameters: {
    host: { path: '/?date=2026-10-26', api: { 'GET /zephyr/reservations/date': offline } },
  },
};
