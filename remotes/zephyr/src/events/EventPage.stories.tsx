import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { fullEvent, joinedEvent, passedEvent } from '../samples/sampleEvents';
import { lanParty } from '../samples/sampleLanParty';
import { ALL_CAPABILITIES } from '../samples/sampleTraining';
import { EventPage } from './EventPage';

/** Where a shared link leads. It is open to visitors. */
const meta = {
  title: 'Zephyr/Screens/Event',
  component: EventPage,
  decorators: [
    withHost({
      capabilities: ALL_CAPABILITIES,
      route: '/zephyr/events/:id',
      path: '/zephyr/events/4',
      api: { 'GET /zephyr/events/3': fullEvent, 'GET /zephyr/events/4': joinedEvent },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EventPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Joined: Story = {};

export const LanParty: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/4': lanParty } } },
};

export const FullForAVisitor: Story = {
  parameters: { host: { user: null, path: '/zephyr/events/3' } },
};

export const NotFound: Story = { parameters: { host: { path: '/zephyr/events/9' } } };

export const ClosedToANewcomer: Story = {
  parameters: {
    host: {
      user: { isMember: false },
      api: { 'GET /zephyr/events/4': { ...joinedEvent, joined: false } },
    },
  },
};

export const AwaitingConfirmation: Story = {
  parameters: { host: { user: { isMod: true }, api: { 'GET /zephyr/events/4': passedEvent } } },
};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/4': pending } } },
};

export const Failing: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/4': failure(503, 'The database is away.') } } },
};

export const Offline: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/4': offline } } },
};
