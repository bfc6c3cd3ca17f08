import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleEvents } from '../samples/sampleEvents';
import { ALL_CAPABILITIES } from '../samples/sampleTraining';
import { EventsPage } from './EventsPage';

/** Every event that has not been confirmed, by month. `#id` in the address highlights a card. */
const meta = {
  title: 'Zephyr/Screens/Events',
  component: EventsPage,
  decorators: [
    withHost({ capabilities: ALL_CAPABILITIES, api: { 'GET /zephyr/events': sampleEvents } }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EventsPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const Empty: Story = { parameters: { host: { api: { 'GET /zephyr/events': [] } } } };

export const Loading: Story = { parameters: { host: { api: { 'GET /zephyr/events': pending } } } };

export const Offline: Story = { parameters: { host: { api: { 'GET /zephyr/events': offline } } } };

export const Visitor: Story = { parameters: { host: { user: null } } };

export const Moderator: Story = { parameters: { host: { user: { isMod: true } } } };

export const Failing: Story = {
  parameters: { host: { api: { 'GET /zephyr/events': failure(503, 'The database is away.') } } },
};
