import type {
  APIApplication,
  APIGuildMember,
  APIRole,
  APIUser,
  RESTPostOAuth2AccessTokenResult,
} from 'discord-api-types/v10';
import type { Settings } from '../settings/settings';
import { callDiscord, type DiscordCall } from './callDiscord';
import { DiscordError } from './DiscordError';
import { rationed } from './rationed';

export type DiscordUser = Pick<APIUser, 'id' | 'username' | 'avatar'>;
export type DiscordMember = Pick<APIGuildMember, 'roles' | 'joined_at' | 'pending'> & {
  user: DiscordUser;
};
export type DiscordRole = Pick<APIRole, 'id' | 'name' | 'position' | 'color'> &
  Partial<Pick<APIRole, 'colors'>>;

export const MEMBERS_PER_PAGE = 1000;

const GLANCE_MS = 1500;

const UNKNOWN_GUILD = 10004;
const UNKNOWN_MEMBER = 10007;
const UNKNOWN_USER = 10013;

/** A member lookup gives null only when Discord says for certain that the person is not there. */
export interface DiscordClient {
  exchangeCode(code: string, verifier: string, redirectUri: string): Promise<string>;
  getOwnUser(accessToken: string): Promise<DiscordUser>;
  getOwnMember(accessToken: string): Promise<DiscordMember | null>;
  getMember(discordId: string): Promise<DiscordMember | null>;
  /** Like `getMember`, for a caller who would rather go without an answer than wait for it. */
  glanceAtMember(discordId: string): Promise<DiscordMember | null>;
  /** One page, in order of id. A page shorter than `MEMBERS_PER_PAGE` is the last. */
  listMembers(afterId?: string): Promise<DiscordMember[]>;
  listRoles(): Promise<DiscordRole[]>;
  getApplication(): Promise<Pick<APIApplication, 'id' | 'redirect_uris'>>;
  checkClientSecret(): Promise<void>;
}

type Patience = Pick<DiscordCall, 'deadlineMs' | 'waits'>;

function absentOn(...codes: number[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof DiscordError && codes.includes(error.discordCode ?? 0)) return null;
    throw error;
  };
}

export function createDiscordClient(club: Pick<Settings, 'discord' | 'publicUrl'>): DiscordClient {
  const { discord: settings, publicUrl: from } = club;
  const { apiUrl, guildId } = settings;
  const asBot = <Body>(path: string, patience?: Patience) =>
    callDiscord<Body>(apiUrl + path, {
      ...patience,
      from,
      authorization: `Bot ${settings.botToken}`,
    });
  const asUser = <Body>(path: string, token: string) =>
    callDiscord<Body>(apiUrl + path, { from, authorization: `Bearer ${token}` });

  function getMember(discordId: string, patience?: Patience): Promise<DiscordMember | null> {
    return asBot<DiscordMember>(`/guilds/${guildId}/members/${discordId}`, patience).catch(
      absentOn(UNKNOWN_MEMBER, UNKNOWN_USER),
    );
  }

  async function requestToken(form: Record<string, string>): Promise<string> {
    const credentials = Buffer.from(`${settings.clientId}:${settings.clientSecret}`);
    const token = await callDiscord<RESTPostOAuth2AccessTokenResult>(`${apiUrl}/oauth2/token`, {
      from,
      authorization: `Basic ${credentials.toString('base64')}`,
      body: new URLSearchParams(form),
    });
    return token.access_token;
  }

  return {
    exchangeCode: (code, verifier, redirectUri) =>
      requestToken({
        grant_type: 'authorization_code',
        code,
        code_verifier: verifier,
        redirect_uri: redirectUri,
      }),
    getOwnUser: (token) => asUser('/users/@me', token),
    // To a user's token, a server that they are not in is an unknown server.
    getOwnMember: (token) =>
      asUser<DiscordMember>(`/users/@me/guilds/${guildId}/member`, token).catch(
        absentOn(UNKNOWN_GUILD, UNKNOWN_MEMBER),
      ),
    getMember,
    glanceAtMember: rationed((id) => getMember(id, { deadlineMs: GLANCE_MS, waits: false })),
    listMembers: (afterId = '0') =>
      asBot(`/guilds/${guildId}/members?limit=${MEMBERS_PER_PAGE}&after=${afterId}`),
    listRoles: () => asBot(`/guilds/${guildId}/roles`),
    getApplication: () => asBot('/applications/@me'),
    async checkClientSecret() {
      await requestToken({ grant_type: 'client_credentials', scope: 'identify' });
    },
  };
}
