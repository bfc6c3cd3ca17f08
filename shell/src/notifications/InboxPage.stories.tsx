import { pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { InboxPage } from './InboxPage';
import { sampleAnswers } from './sampleAnswers';

export default {
  title: 'Shell/Account/InboxPage',
  component: InboxPage,
  decorators: [withHost({ api: sampleAnswers })],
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
