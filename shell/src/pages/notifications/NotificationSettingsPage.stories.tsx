import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleNotifications } from '../../samples/sampleNotifications';
import { NotificationSettingsPage } from './NotificationSettingsPage';

/** A switch saves at once, and goes back if the server refuses. */
export default {
  title: 'Shell/Screens/Notification Settings',
  component: NotificationSettingsPage,
  decorators: [
    withHost({
      path: '/user/notifications',
      capabilities: ['inbox', 'your-data'],
      api: sampleNotifications,
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const TwoDevices: StoryObj = {};

export const NoDevices: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/devices': { devices: [] } } } },
};

export const DirectMessagesRefused: StoryObj = {
  parameters: {
    host: {
      capabilities: ['inbox', 'your-data', 'discord-bot'],
      api: { 'GET /notifications/discord': { available: true, enabled: false, was_refused: true } },
    },
  },
};

export const Failed: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/devices': failure(503, 'Not now.') } } },
};

export const Loading: StoryObj = {
  parameters: {
    host: {
      api: { 'GET /notifications/devices': pending, 'GET /notifications/preferences': pending },
    },
  },
};
