import { offline, pending, withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { dashboardAnswers } from '../samples/samplePartner';
import { AvatarPicker } from './AvatarPicker';

/** Opened from the dashboard, and from the shell's profile page through a slot. */
export default {
  title: 'Pokebot/AvatarPicker',
  component: AvatarPicker,
  decorators: [withHost({ api: dashboardAnswers })],
  args: { onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '38rem' } } },
} satisfies Meta<typeof AvatarPicker>;

export const TwelveAvatars: StoryObj = {};

export const Loading: StoryObj = { parameters: { host: { api: { 'GET /pokebot/': pending } } } };

export const Offline: StoryObj = { parameters: { host: { api: { 'GET /pokebot/': offline } } } };
