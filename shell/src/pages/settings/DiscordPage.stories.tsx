import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { DiscordPage } from './DiscordPage';

const committee_roles = [{ id: '1', name: 'Activities Committee', color: 0x2ecc71, position: 5 }];

/** The reminder to sync stays away for 30 days after a sync or a dismissal. */
export default {
  title: 'Shell/Screens/Discord',
  component: DiscordPage,
  decorators: withShell({
    path: '/user/settings/discord',
    capabilities: ['inbox', 'your-data'],
    api: { 'GET /user/committee-roles': { committee_roles } },
  }),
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
