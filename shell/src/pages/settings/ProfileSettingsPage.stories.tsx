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

/** The preview follows the form, to show what other members will see. */
export default {
  title: 'Shell/Screens/Profile Settings',
  component: ProfileSettingsPage,
  decorators: [
    withHost({
      path: '/user/settings/profile',
      capabilities: ['inbox', 'your-data'],
      api: { 'GET /user/profile': profile },
    }),
  ],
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
