import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleNotifications } from '../../samples/sampleNotifications';
import { InboxBell } from './InboxBell';

/** Counts unread notifications up to nine, and leads to the inbox. */
export default {
  title: 'Shell/InboxBell',
  component: InboxBell,
  decorators: [withHost({ api: sampleNotifications, capabilities: ['inbox'] })],
} satisfies Meta;

export const Unread: StoryObj = {};

export const Many: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/inbox/unread': { unread: 42 } } } },
};
