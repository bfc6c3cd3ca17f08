import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { InboxBell } from './InboxBell';
import { sampleAnswers } from './sampleAnswers';

export default {
  title: 'Shell/Account/InboxBell',
  component: InboxBell,
  decorators: [withHost({ api: sampleAnswers, capabilities: ['inbox'] })],
} satisfies Meta;

export const Unread: StoryObj = {};

export const Many: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/inbox/unread': { unread: 42 } } } },
};
