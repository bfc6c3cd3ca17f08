import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { answering } from '../samples/answering';
import { withAdmin } from '../samples/withAdmin';
import { DiscordPage } from './DiscordPage';

const setup: Schemas['DiscordSetup'] = {
  checks: [
    { title: 'Channel', state: 'ok', message: 'Events are posted in #events.' },
    {
      title: 'Permissions',
      state: 'problem',
      message: 'The bot lacks Embed Links.',
      mend: 'See that #events does not deny it, and invite the bot again.',
    },
    {
      title: 'Public key',
      state: 'off',
      message: 'Without DISCORD_PUBLIC_KEY there are no commands.',
      mend: 'Copy it from the Developer Portal.',
    },
  ],
  hold_ups: ['The bot lacks a permission.'],
  invite_url: 'https://discord.example/oauth2/authorize',
  endpoint_url: 'https://club.example.org/v1/discord/interactions',
  channel_url: 'https://discord.example/channels/1/2',
};

const meta = {
  title: 'Admin/Screens/Discord',
  component: DiscordPage,
  decorators: withAdmin({ path: '/admin/discord' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DiscordPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /admin/discord');

export const HalfSetUp: Story = server.answered(setup);
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
