import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { type Clock, systemClock } from '../../../core/clock';
import type { DiscordRole } from '../../../core/discord/client';
import type { DiscordSettings } from '../../../core/settings/settings';
import { type Account, APPLICATION, REGULARS, ROLES, SAMPLE_ACCOUNTS } from './accounts';
import { serveChannel } from './channel/serveChannel';
import { serveConsent } from './consent';
import { createGuild, EVENTS_CHANNEL_ID, type Guild, PUBLIC_KEY } from './guild';
import { serveRest } from './rest';

export interface Grant {
  accountId: string;
  redirectUri: string;
  challenge: string;
}

/** A text is sent as HTML, as Cloudflare's answers are. */
type Interception =
  { status: number; body: object | string; headers?: Record<string, string> } | 'silence';

/** A Discord of our own, which speaks the real OAuth and REST protocol to the demo and the tests. */
export interface StandIn {
  /** By Discord id. */
  accounts: Map<string, Account>;
  roles: DiscordRole[];
  redirectUris: string[];
  hasMembersIntent: boolean;
  /** By authorization code. */
  grants: Map<string, Grant>;
  /** Account ids by access token. */
  tokens: Map<string, string>;
  /** The kind of channel that each webhook posts to, by its id. */
  webhooks: Map<string, 'text' | 'forum'>;
  webhookPosts: unknown[];
  guild: Guild;
  clock: Clock;
  /** Sees each API request first, and can answer in Discord's place. */
  intercept?(url: string, method: string): Interception | undefined;
  /** True has a request carried out, and then answered with a 502. */
  losesAnswer?(url: string, method: string): boolean;
}

export function createStandIn(clock = systemClock): StandIn {
  const accounts: Account[] = [...Object.values(SAMPLE_ACCOUNTS), ...REGULARS];
  return {
    accounts: new Map(accounts.map((account) => [account.id, { ...account }])),
    roles: Object.values(ROLES),
    redirectUris: [],
    hasMembersIntent: true,
    grants: new Map(),
    tokens: new Map(),
    webhooks: new Map([['1', 'text']]),
    webhookPosts: [],
    guild: createGuild(),
    clock,
  };
}

export async function serveStandIn(app: FastifyInstance, standIn: StandIn): Promise<void> {
  await app.register(formbody);
  serveConsent(app, standIn);
  serveChannel(app, standIn);
  await app.register(async (api) => serveRest(api, standIn), { prefix: '/api/v10' });
}

/** What turns the whole bot on, for a club that uses the stand-in. */
export const BOT_SETTINGS = { eventsChannelId: EVENTS_CHANNEL_ID, publicKey: PUBLIC_KEY };

/** The settings of a club that uses the stand-in at `url`. */
export function standInSettings(url: string): DiscordSettings {
  return {
    ...APPLICATION,
    roles: {
      board: [ROLES.board.id],
      mod: [ROLES.mod.id],
      captain: [ROLES.captain.id],
      member: [ROLES.member.id],
    },
    apiUrl: `${url}/api/v10`,
    authorizeUrl: `${url}/oauth2/authorize`,
  };
}
