import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleEvents } from '../samples/sampleEvents';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { DashboardPage } from './DashboardPage';

/** Zephyr's front page. Its events and its schedule load, and fail, each on their own. */
const meta = {
  title: 'Zephyr/Screens/Dashboard',
  component: DashboardPage,
  decorators: [
    withHost({
      capabilities: ALL_CAPABILITIES,
      api: { ...trainingAnswers, 'GET /zephyr/events': sampleEvents },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DashboardPage>;

export default meta;
type Story = StoryObj<typeof meta>;

/** From Thursday on, next week shows too. */
export const MemberOnThursday: Story = {};

export const CaptainOnMonday: Story = {
  parameters: {
    host: { now: '2026-10-26T10:00:00Z', user: { isCaptain: true, equipmentTokens: 6 } },
  },
};

export const NothingPlanned: Story = {
  parameters: { host: { api: { 'GET /zephyr/events': [] } } },
};

export const Loading: Story = {
  parameters: {
    host: {
      api: {
        'GET /zephyr/events': pending,
        'GET /zephyr/schedule': pending,
        'GET /zephyr/reservations': pending,
      },
    },
  },
};

export const Failing: Story = {
  parameters: {
    host: {
      api: {
        'GET /zephyr/events': failure(503, 'The database is away.'),
        'GET /zephyr/schedule': failure(503, 'The database is away.'),
        'GET /zephyr/reservations': failure(503, 'The database is away.'),
      },
    },
  },
};

export const Offline: Story = {
  parameters: {
    host: {
      api: {
        'GET /zephyr/events': offline,
        'GET /zephyr/schedule': offline,
        'GET /zephyr/reservations': offline,
      },
    },
  },
};
