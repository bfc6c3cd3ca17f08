import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { DiscordPage } from './DiscordPage';

const committee_roles = [{ id: '1', name: 'Activities Committee', color: 0x2ecc71, position: 5 }];

export default {
  title: 'Shell/Account/DiscordPage',
  component: DiscordPage,
  decorators: [withHost({ api: { 'GET /user/committee-roles': { committee_roles } } })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const Captain: StoryObj = { parameters: { host: { user: { isCaptain: true } } } };

export const NotInTheServer: StoryObj = {
  parameters: {
    host: {
      user: { inGuild: false, isMember: false },
      api: { 'GET /user/committee-roles': { committee_roles: [] } },
    },
  },
};

export const NotConnected: StoryObj = { parameters: { host: { user: { discordId: '' } } } };
