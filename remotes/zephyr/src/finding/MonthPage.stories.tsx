import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleListings } from '../samples/sampleTerm';
import { MonthPage } from './MonthPage';

/** A wall calendar. Choosing a day narrows the list below it. */
const meta = {
  title: 'Zephyr/Screens/Events by month',
  component: MonthPage,
  decorators: [
    withHost({
      user: { isMod: true },
      capabilities: ['event-finding', 'event-import'],
      api: { 'GET /zephyr/events/month': { events: sampleListings, total: 3 } },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MonthPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/month': { events: [], total: 0 } } } },
};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/month': pending } } },
};

export const Offline: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/month': offline } } },
};
