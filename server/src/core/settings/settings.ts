import { join, resolve } from 'node:path';
import { OperatorError } from '../OperatorError';
import { packagePath } from '../packagePath';
import type { Environment } from './readEnvironment';
import { requiredVariables, variables } from './variables';

export interface DiscordSettings {
  clientId: string;
  clientSecret: string;
  guildId: string;
  botToken: string;
  roles: Record<'board' | 'mod' | 'captain' | 'member', string[]>;
  apiUrl: string;
  /** Absolute, or a path of this site. */
  authorizeUrl: string;
  webhookUrl?: string;
  eventsChannelId?: string;
  /** In lower-case hex. */
  publicKey?: string;
}

/** docs/settings.md describes each, under its name in the environment. */
export interface Settings {
  host: string;
  port: number;
  /** An origin, with no trailing slash. */
  publicUrl: string;
  trustProxy: string[] | false;
  isDemo: boolean;
  dataDir: string;
  /** Downloaded Pokémon media, which the demo shares with the real club. */
  mediaDir: string;
  mediaBaseUrl: string;
  /** Holds the builds that came with this server: shell/dist and remotes/NAME/dist. */
  bundleDir: string;
  databaseUrl?: string;
  databasePoolSize: number;
  backupsKept: number;
  clubName: string;
  timeZone: string;
  /** If not, `timeZone` is the machine's until the club's own has been read from its database. */
  isTimeZoneSet: boolean;
  adminDiscordIds: string[];
  discord: DiscordSettings;
  /** A release token that is good for every remote. */
  publishToken?: string;
  /** Host names; `*.` stands for any subdomain. */
  pushHosts: string[];
  /** Tells push services whom to contact: a `mailto:` or `https:` address. */
  pushContact?: string;
  requestsPerMinute: number;
  logLevel: string;
}

export class SettingsError extends OperatorError {
  constructor(readonly problems: string[]) {
    const lines = problems.map((problem) => `  - ${problem}`);
    super(['Mend these settings, in the environment or in .env:', ...lines].join('\n'));
  }
}

export function hasDiscordSettings(environment: Environment): boolean {
  return Object.keys(environment).some((name) => name.startsWith('DISCORD_'));
}

/** Names every wrong setting at once. Only commands that talk to Discord need its settings. */
export function parseSettings(environment: Environment, { needsDiscord = false } = {}): Settings {
  const schema = needsDiscord ? variables.extend(requiredVariables.shape) : variables;
  const { data: env, error } = schema.safeParse(environment);
  if (error) {
    throw new SettingsError(
      error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`),
    );
  }

  const dataDir = resolve(env.GUILDHALL_DATA_DIR);
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: env.PUBLIC_URL ?? `http://localhost:${env.PORT}`,
    trustProxy: env.TRUST_PROXY ?? false,
    isDemo: false,
    dataDir,
    mediaDir: join(dataDir, 'media'),
    mediaBaseUrl: env.MEDIA_BASE_URL,
    bundleDir: packagePath(),
    databaseUrl: env.DATABASE_URL,
    databasePoolSize: env.DATABASE_POOL_SIZE,
    backupsKept: env.BACKUPS_KEPT,
    clubName: env.CLUB_NAME,
    timeZone: env.CLUB_TIME_ZONE ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    isTimeZoneSet: env.CLUB_TIME_ZONE !== undefined,
    adminDiscordIds: env.ADMIN_DISCORD_IDS ?? [],
    discord: {
      clientId: env.DISCORD_CLIENT_ID ?? '',
      clientSecret: env.DISCORD_CLIENT_SECRET ?? '',
      guildId: env.DISCORD_GUILD_ID ?? '',
      botToken: env.DISCORD_BOT_TOKEN ?? '',
      roles: {
        board: env.DISCORD_ROLE_BOARD,
        mod: env.DISCORD_ROLE_MOD,
        captain: env.DISCORD_ROLE_CAPTAIN,
        member: env.DISCORD_ROLE_MEMBER,
      },
      apiUrl: env.DISCORD_API_URL,
      authorizeUrl: env.DISCORD_AUTHORIZE_URL,
      webhookUrl: env.DISCORD_WEBHOOK_URL,
      eventsChannelId: env.DISCORD_EVENTS_CHANNEL_ID,
      publicKey: env.DISCORD_PUBLIC_KEY,
    },
    publishToken: env.GUILDHALL_TOKEN,
    pushHosts: env.PUSH_HOSTS,
    pushContact: env.PUSH_CONTACT,
    requestsPerMinute: env.REQUESTS_PER_MINUTE,
    logLevel: env.LOG_LEVEL ?? 'info',
  };
}
