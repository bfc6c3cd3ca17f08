import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { lanGuests, lanParty } from '../../samples/sampleLanParty';
import { DoorPage } from './DoorPage';
import { GuestsPage } from './GuestsPage';
import { MessagesPage } from './MessagesPage';

const GUESTS = 'GET /zephyr/events/5/attendees';

/** An event's guest list, door and messages, for moderators. */
const meta = {
  title: 'Zephyr/Screens/Organising',
  component: GuestsPage,
  decorators: [
    withHost({
      user: { isMod: true },
      capabilities: ['event-planning', 'event-organising'],
      route: '/zephyr/events/:id/*',
      path: '/zephyr/events/5/guests',
      api: {
        'GET /zephyr/events/5': lanParty,
        [GUESTS]: lanGuests,
        'GET /zephyr/events/5/tickets/2-sample': {
          user_id: 2,
          name: 'captain',
          username: 'captain',
        },
      },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof GuestsPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Guests: Story = {};

export const NoGuests: Story = {
  parameters: { host: { api: { [GUESTS]: { attendees: [], waitlist: [] } } } },
};

export const Loading: Story = { parameters: { host: { api: { [GUESTS]: pending } } } };

export const Failing: Story = {
  parameters: { host: { api: { [GUESTS]: failure(503, 'The database is away.') } } },
};

export const Door: Story = {
  render: () => <DoorPage />,
  parameters: { host: { path: '/zephyr/events/5/door?ticket=2-sample' } },
};

export const Messages: Story = {
  render: () => <MessagesPage />,
  parameters: { host: { path: '/zephyr/events/5/messages' } },
};
