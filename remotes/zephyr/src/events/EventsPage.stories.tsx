import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleEvents } from '../samples/sampleEvents';
import { ALL_CAPABILITIES } from '../samples/sampleTraining';
import { EventsPage } from './EventsPage';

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
