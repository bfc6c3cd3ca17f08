import {
  createDiscordClient,
  type DiscordClient,
  type DiscordRole,
} from '../../core/discord/client';
import { DiscordError } from '../../core/discord/DiscordError';
import type { Settings } from '../../core/settings/settings';
import { CALLBACK_PATH } from '../auth/beginLogin';
import { checkBot } from '../discord/checkBot';
import { inviteUrl } from '../discord/permissions';
import type { Schemas } from '../plugin/handlers';
import { type Finding, ok, problem, warning } from '../plugin/operator';

const PORTAL = "In the Discord Developer Portal, on your application's";

/** Runs one check. A refusal by Discord gets `mend`; an outage gets advice of its own. */
async function attempt(
  subject: string,
  mend: string,
  check: () => Promise<Finding[]>,
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    const advice = error.isRefusal ? mend : "Check this machine's connection, and try again.";
    return [problem(`${subject}. ${error.message}`, advice)];
  }
}

async function checkApplication(discord: DiscordClient, settings: Settings): Promise<Finding[]> {
  const application = await discord.getApplication();
  if (application.id !== settings.discord.clientId) {
    const message = `The bot belongs to application ${application.id}, not to DISCORD_CLIENT_ID.`;
    return [
      warning(message, 'Take the client id, its secret and the bot token from one application.'),
    ];
  }
  const uri = settings.publicUrl + CALLBACK_PATH;
  return [
    ok('Discord accepts the bot token.'),
    application.redirect_uris?.includes(uri)
      ? ok(`The redirect URI ${uri} is registered.`)
      : problem('The redirect URI is not registered.', `${PORTAL} OAuth2 page, add ${uri}`),
  ];
}

function checkRoles(roles: DiscordRole[], settings: Settings): Finding[] {
  const choices = roles
    .filter((role) => role.id !== settings.discord.guildId)
    .map((role) => `${role.name} (${role.id})`);
  const mend = `Set it to one or more of the server's roles: ${choices.join(', ')}.`;

  return Object.entries(settings.discord.roles).flatMap(([kind, ids]) => {
    const name = `DISCORD_ROLE_${kind.toUpperCase()}`;
    if (ids.length === 0) return warning(`${name} is not set, so nobody has that role.`, mend);
    return ids.map((id) => {
      const role = id !== settings.discord.guildId && roles.find((known) => known.id === id);
      return role
        ? ok(`${name} is the role ${role.name}.`)
        : problem(`${name} holds ${id}, which is no role that members can be given.`, mend);
    });
  });
}

async function checkAdmin(discord: DiscordClient, id: string): Promise<Finding> {
  const member = await discord.getMember(id);
  if (member) return ok(`The admin ${id} is ${member.user.username}.`);
  return warning(
    `ADMIN_DISCORD_IDS holds ${id}, who is not in the server.`,
    'In Discord, turn on Developer Mode, right-click the person and choose Copy User ID.',
  );
}

/** A part of the bot that the club has not turned on is no fault. */
function findingOf(check: Schemas['DiscordCheck'], settings: Settings): Finding {
  const { title, state, message, mend = '' } = check;
  if (state !== 'problem') return ok(`${message} ${mend}`.trim());
  const needsInvitation = title === 'Channel' || title === 'Permissions';
  return problem(
    message,
    needsInvitation ? `${mend} Its invitation: ${inviteUrl(settings)}` : mend,
  );
}

/** Each step needs the one before it, so one wrong setting gives one finding. */
export async function checkDiscord(settings: Settings): Promise<Finding[]> {
  const discord = createDiscordClient(settings);

  const checkMembers = (): Promise<Finding[]> =>
    attempt(
      "The bot cannot list the server's members, which the daily role sync needs",
      `${PORTAL} Bot page, turn on Server Members Intent.`,
      async () => {
        await discord.listMembers();
        return [ok('The bot has the Server Members intent.')];
      },
    );

  const checkServer = (): Promise<Finding[]> =>
    attempt(
      "The bot cannot see the club's server",
      `Check DISCORD_GUILD_ID, and invite the bot to that server: ${inviteUrl(settings)}`,
      async () => [
        ...checkRoles(await discord.listRoles(), settings),
        ...(await Promise.all(settings.adminDiscordIds.map((id) => checkAdmin(discord, id)))),
        ...(await checkMembers()),
        ...(await checkBot(settings)).map((check) => findingOf(check, settings)),
      ],
    );

  return [
    ...(await attempt(
      'The client id and secret could not be confirmed',
      `${PORTAL} OAuth2 page, copy DISCORD_CLIENT_ID and reset DISCORD_CLIENT_SECRET.`,
      async () => {
        await discord.checkClientSecret();
        return [ok('Discord accepts the client id and secret.')];
      },
    )),
    ...(await attempt(
      'The bot token could not be confirmed',
      `${PORTAL} Bot page, reset the token and set DISCORD_BOT_TOKEN.`,
      async () => [...(await checkApplication(discord, settings)), ...(await checkServer())],
    )),
  ];
}
