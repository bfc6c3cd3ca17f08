import { failure, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { NotificationSettingsPage } from './NotificationSettingsPage';
import { sampleAnswers } from './sampleAnswers';

export default {
  title: 'Shell/Account/NotificationSettingsPage',
  component: NotificationSettingsPage,
  decorators: [withHost({ api: sampleAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const TwoDevices: StoryObj = {};

export const NoDevices: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/devices': { devices: [] } } } },
};

export const Failed: StoryObj = {
  parameters: { host: { api: { 'GET /notifications/devices': failure(503, 'Not now.') } } },
};
