import type { APIApplication, APIGuildMember, APIOverwrite, APIRole } from 'discord-api-types/v10';
import { eq } from 'drizzle-orm';
import { DiscordError } from '../../core/discord/DiscordError';
import type { Settings } from '../../core/settings/settings';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { asBot, ifRefused } from './bot';
import { INTERACTIONS_PATH } from './interactions/endpoint';
import { missingPermissions } from './permissions';
import { discordMirrors } from './tables';

type Check = Schemas['DiscordCheck'];

interface Channel {
  type: number;
  name: string;
  guild_id?: string;
  permission_overwrites?: APIOverwrite[];
}

const PORTAL = "In the Discord Developer Portal, on your application's General Information page,";
const COPY_KEY = `${PORTAL} copy the Public Key into DISCORD_PUBLIC_KEY, and restart.`;
const COPY_CHANNEL =
  'Right-click a text channel in Discord, copy its id into DISCORD_EVENTS_CHANNEL_ID, and restart.';
/** Text and announcement channels. */
const TAKES_MESSAGES = [0, 5];
const UNKNOWN_CHANNEL = 10003;
const NO_ACCESS = 50001;

function passed(title: string, message: string): Check {
  return { title, state: 'ok', message };
}

function failed(title: string, message: string, mend: string): Check {
  return { title, state: 'problem', message, mend };
}

async function checkKey(settings: Settings): Promise<Check[]> {
  const { publicKey } = settings.discord;
  if (!publicKey) {
    const message = 'Without DISCORD_PUBLIC_KEY there are no commands, and buttons only link here.';
    return [{ title: 'Public key', state: 'off', message, mend: COPY_KEY }];
  }
  const application = await asBot<APIApplication>({ settings }, '/applications/@me');
  const endpoint = settings.publicUrl + INTERACTIONS_PATH;
  const saved = application.interactions_endpoint_url;
  return [
    application.verify_key === publicKey
      ? passed('Public key', "DISCORD_PUBLIC_KEY is the application's key.")
      : failed('Public key', "DISCORD_PUBLIC_KEY is not the application's key.", COPY_KEY),
    saved === endpoint
      ? passed('Endpoint', `Discord sends presses and commands to ${endpoint}.`)
      : failed(
          'Endpoint',
          `Discord sends presses and commands ${saved ? `to ${saved}` : 'nowhere'}.`,
          `${PORTAL} set the Interactions Endpoint URL to ${endpoint} while the server runs.`,
        ),
  ];
}

async function checkPermissions(settings: Settings, channel: Channel): Promise<Check> {
  const { guildId, clientId: botId } = settings.discord;
  const [roles, bot] = await Promise.all([
    asBot<APIRole[]>({ settings }, `/guilds/${guildId}/roles`),
    asBot<APIGuildMember>({ settings }, `/guilds/${guildId}/members/${botId}`),
  ]);
  const overwrites = channel.permission_overwrites ?? [];
  const missing = missingPermissions({ guildId, botId, heldRoleIds: bot.roles, roles, overwrites });
  if (missing.length === 0) return passed('Permissions', 'The bot has every permission it needs.');
  return failed(
    'Permissions',
    `The bot lacks ${missing.join(', ')}.`,
    `See that #${channel.name} does not deny it, and invite the bot again.`,
  );
}

async function checkChannel(settings: Settings): Promise<Check[]> {
  const { eventsChannelId, guildId } = settings.discord;
  if (!eventsChannelId) {
    const message = 'Without DISCORD_EVENTS_CHANNEL_ID, events get no message or scheduled event.';
    return [{ title: 'Channel', state: 'off', message, mend: COPY_CHANNEL }];
  }
  const channel = await asBot<Channel>({ settings }, `/channels/${eventsChannelId}`).catch(
    ifRefused(UNKNOWN_CHANNEL, NO_ACCESS),
  );
  if (!channel) {
    const mend = 'Check the id, give the bot View Channel there, and invite it again.';
    return [
      failed('Channel', 'The bot cannot see the channel in DISCORD_EVENTS_CHANNEL_ID.', mend),
    ];
  }
  if (channel.guild_id !== guildId || !TAKES_MESSAGES.includes(channel.type)) {
    const message = `#${channel.name} is not a text channel of the club's server.`;
    return [failed('Channel', message, COPY_CHANNEL)];
  }
  return [
    passed('Channel', `Events are posted in #${channel.name}.`),
    await checkPermissions(settings, channel),
  ];
}

function unanswered(title: string): (error: unknown) => Check[] {
  return (error) => {
    if (!(error instanceof DiscordError)) throw error;
    const mend = error.isRefusal
      ? 'Check DISCORD_BOT_TOKEN, and that the bot is in the server.'
      : "Check this machine's connection, and try again.";
    return [failed(title, `It could not be checked. ${error.message}`, mend)];
  };
}

/** Asks Discord about each part of the bot's set-up, and changes nothing. */
export async function checkBot(settings: Settings): Promise<Check[]> {
  const checks = await Promise.all([
    checkChannel(settings).catch(unanswered('Channel')),
    checkKey(settings).catch(unanswered('Public key')),
  ]);
  return checks.flat();
}

/** Why some of what the bot keeps in Discord is out of date. */
export async function listHoldUps({ db }: Context): Promise<string[]> {
  const rows = await db
    .selectDistinct({ error: discordMirrors.error })
    .from(discordMirrors)
    .where(eq(discordMirrors.state, 'stuck'));
  return rows.flatMap(({ error }) => error ?? []);
}
