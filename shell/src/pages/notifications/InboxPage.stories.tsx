import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleNotifications } from '../../samples/sampleNotifications';
import { InboxPage } from './InboxPage';

/** Showing a notification reads it, but it stays marked as new for this visit. */
export default {
  title: 'Shell/Screens/Inbox',
  component: InboxPage,
  decorators: [
    withHost({
      path: '/user/inbox',
      capabilities: ['inbox', 'your-data'],
      api: sampleNotifications,
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const WithNews: StoryObj = {};

export const Empty: StoryObj = {
  parameters: {
    host: { api: { 'GET /notifications/inbox': { notifications: [], has_more: false } } },
  },
};

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/inbox': pending } } },
};

export const Offline: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/inbox': offline } } },
};
