import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ProfileSettingsPage } from './ProfileSettingsPage';

const profile = {
  nickname: 'Sparky',
  name: '',
  email: '',
  bio: 'Support main.',
  showName: false,
  showBadges: true,
};

export default {
  title: 'Shell/Account/ProfileSettingsPage',
  component: ProfileSettingsPage,
  decorators: [withHost({ api: { 'GET /user/profile': profile } })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

/** Change a field to raise the save bar. */
export const Saved: StoryObj = {};
export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /user/profile': pending } } },
};
export const Offline: StoryObj = {
  parameters: { host: { api: { 'GET /user/profile': offline } } },
};
