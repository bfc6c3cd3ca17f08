import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { ReservationsPage } from './ReservationsPage';

/** Upcoming reservations come first, and past ones are final. */
const meta = {
  title: 'Zephyr/Screens/My Reservations',
  component: ReservationsPage,
  decorators: [withHost({ capabilities: ALL_CAPABILITIES, api: trainingAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ReservationsPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Captain: Story = {
  parameters: { host: { user: { isCaptain: true, equipmentTokens: 6 } } },
};

export const Empty: Story = {
  parameters: {
    host: { api: { 'GET /zephyr/reservations': { reservations: [], page: 1, pages: 1 } } },
  },
};

export const Failing: Story = {
  parameters: {
    host: { api: { 'GET /zephyr/reservations': failure(503, 'The database is away.') } },
  },
};

export const Member: Story = {};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/reservations': pending } } },
};

export const Offline: Story = {
  parameters: { host: { api: { 'GET /zephyr/reservations': offline } } },
};
