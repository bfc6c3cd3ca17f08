import { expect, onTestFinished, test } from 'vitest';
import { EVENTS_CHANNEL_ID, type Guild, PUBLIC_KEY } from '../../app/demo/standIn/guild';
import type { Environment } from '../../core/settings/readEnvironment';
import { parseSettings } from '../../core/settings/settings';
import { clubEnvironment } from '../../testing/clubEnvironment';
import { launchStandIn } from '../../testing/launchStandIn';
import { checkDiscord } from '../doctor/checkDiscord';
import { inviteUrl, missingPermissions, NEEDED_PERMISSIONS, PERMISSIONS } from './permissions';

async function doctorSays(changes: Environment, guild?: Partial<Guild>): Promise<string[]> {
  const discord = await launchStandIn();
  onTestFinished(discord.close);
  discord.redirectUris = ['http://localhost:3000/v1/auth/callback'];
  const endpointUrl = 'http://localhost:3000/v1/discord/interactions';
  Object.assign(discord.guild, { endpointUrl }, guild);
  const settings = parseSettings({
    ...clubEnvironment(discord.url),
    DISCORD_EVENTS_CHANNEL_ID: EVENTS_CHANNEL_ID,
    DISCORD_PUBLIC_KEY: PUBLIC_KEY.toUpperCase(),
    ...changes,
  });
  return (await checkDiscord(settings))
    .filter(({ level }) => level !== 'ok')
    .map(({ message, mend }) => `${message} ${mend}`);
}

function channelWith(change: { type?: number; denied?: bigint }): Partial<Guild> {
  const channel = { name: 'events', type: 0, denied: 0n, ...change };
  return { channels: new Map([[EVENTS_CHANNEL_ID, channel]]) };
}

test('doctor finds nothing wrong with a bot that is set up right', async () => {
  expect(await doctorSays({})).toEqual([]);
});

test.each([
  [/not the application's key.*copy the Public Key/, { DISCORD_PUBLIC_KEY: 'a'.repeat(64) }, {}],
  [/nowhere.*Endpoint URL to http:\S+\/v1\/discord\/interactions/, {}, { endpointUrl: undefined }],
  [/cannot see the channel/, { DISCORD_EVENTS_CHANNEL_ID: '1'.repeat(18) }, {}],
  [
    /cannot see the channel.*View Channel/,
    {},
    channelWith({ denied: PERMISSIONS['View Channel'] }),
  ],
  [/not a text channel/, {}, channelWith({ type: 15 })],
  [/lacks Embed Links\./, {}, channelWith({ denied: PERMISSIONS['Embed Links'] })],
  [/lacks Read Message History, Create Events\..*permissions=/, {}, { botPermissions: 19456n }],
])('doctor says %s', async (expected, changes, guild) => {
  expect(await doctorSays(changes, guild)).toEqual([expect.stringMatching(expected)]);
});

test('a key that is no key is refused at the start', () => {
  expect(() => parseSettings({ DISCORD_PUBLIC_KEY: 'token' })).toThrow(/64 hex digits/);
});

test('the invitation asks for the commands and the five permissions', () => {
  const { searchParams } = new URL(inviteUrl(parseSettings({})));
  expect(searchParams.get('scope')).toBe('bot applications.commands');
  expect(searchParams.get('permissions')).toBe('17592186129408');
});

test("a role's allowance beats a channel's denial to everyone, and an administrator has all", () => {
  const send = String(PERMISSIONS['Send Messages']);
  const missing = (permissions: bigint, ...ids: [string, 'allow' | 'deny'][]) =>
    missingPermissions({
      guildId: 'everyone',
      botId: 'bot',
      heldRoleIds: ['role'],
      roles: [{ id: 'role', permissions: String(permissions) }],
      overwrites: ids.map(([id, word]) => ({ id, allow: '0', deny: '0', [word]: send })),
    });
  expect(missing(NEEDED_PERMISSIONS, ['role', 'allow'], ['everyone', 'deny'])).toEqual([]);
  expect(missing(NEEDED_PERMISSIONS, ['bot', 'deny'], ['role', 'allow'])).toEqual([
    'Send Messages',
  ]);
  expect(missing(8n, ['bot', 'deny'])).toEqual([]);
});
