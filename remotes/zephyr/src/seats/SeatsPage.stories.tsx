import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { joinedEvent } from '../samples/sampleEvents';
import { tableSeats } from '../samples/sampleSeats';
import { RoomEditorPage } from './editor/RoomEditorPage';
import { PrintPlanPage } from './PrintPlanPage';
import { SeatPlannerPage } from './SeatPlannerPage';
import { SeatsPage } from './SeatsPage';

const SEATS = 'GET /zephyr/events/4/seats';

/** An event's room: to pick a seat in, to draw, and to print. */
const meta = {
  title: 'Zephyr/Screens/Seats',
  component: SeatsPage,
  decorators: [
    withHost({
      capabilities: ['event-planning', 'seat-plans'],
      route: '/zephyr/events/:id/seats',
      path: '/zephyr/events/4/seats',
      api: {
        'GET /zephyr/events/4': joinedEvent,
        'GET /zephyr/seat-plans': { plans: [] },
        'GET /zephyr/rooms': { plans: [] },
        [SEATS]: { seats: tableSeats },
      },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SeatsPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Seated: Story = {};

export const NotJoined: Story = {
  parameters: {
    host: { user: { id: 9 }, api: { 'GET /zephyr/events/4': { ...joinedEvent, joined: false } } },
  },
};

export const NoPlan: Story = {
  parameters: { host: { user: { isMod: true }, api: { [SEATS]: { seats: [] } } } },
};

export const Loading: Story = { parameters: { host: { api: { [SEATS]: pending } } } };

export const Failing: Story = {
  parameters: { host: { api: { [SEATS]: failure(503, 'The database is away.') } } },
};

export const Editor: Story = { render: () => <RoomEditorPage /> };

export const EmptyEditor: Story = { ...NoPlan, ...Editor };

export const Printable: Story = { render: () => <PrintPlanPage /> };

export const PlannerWithoutPlans: Story = { render: () => <SeatPlannerPage /> };
