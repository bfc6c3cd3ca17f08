import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleListings } from '../samples/sampleTerm';
import { ImportPage } from './ImportPage';

/** From a spreadsheet to drafts, and from drafts to one announcement. */
const meta = {
  title: 'Zephyr/Screens/Import events',
  component: ImportPage,
  decorators: [
    withHost({
      user: { isMod: true },
      capabilities: ['event-finding', 'event-import'],
      api: { 'GET /zephyr/events/drafts': { events: sampleListings, total: 3 } },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ImportPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/drafts': { events: [], total: 0 } } } },
};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/drafts': pending } } },
};

export const Offline: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/drafts': offline } } },
};
