import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleListings } from '../samples/sampleTerm';
import { SearchPage } from './SearchPage';

/** Searches as one types. Past events are the same page, with those to come left out. */
const meta = {
  title: 'Zephyr/Screens/Find an event',
  component: SearchPage,
  decorators: [
    withHost({
      user: { isMod: true },
      capabilities: ['event-finding', 'event-import'],
      api: { 'GET /zephyr/events/search': { events: sampleListings, total: 3, page: 1, pages: 1 } },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SearchPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = {
  parameters: {
    host: { api: { 'GET /zephyr/events/search': { events: [], total: 0, page: 1, pages: 1 } } },
  },
};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/search': pending } } },
};

export const Offline: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/search': offline } } },
};
