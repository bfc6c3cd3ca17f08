import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { dashboardAnswers } from '../samples/samplePartner';
import { AvatarPicker } from './AvatarPicker';

/** Opened from the dashboard, and from the shell's profile page through a slot. */
export default {
  title: 'Pokebot/AvatarPicker',
  component: AvatarPicker,
  decorators: [withHost({ api: dashboardAnswers })],
  args: { onClose: () => {} },
  tags: ['!autodocs'],
} satisfies Meta<typeof AvatarPicker>;

export const TwelveAvatars: StoryObj = {};
