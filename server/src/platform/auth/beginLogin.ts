import { isLocalPath } from '@guildhall/rules/common/links';
import { fromNow, MINUTE } from '../../core/clock';
import { publicOrigin } from '../../core/http/origins';
import { hashToken, newToken } from '../../core/signing/tokens';
import type { Exchange } from '../plugin/handlers';
import { type Cookie, clearCookie, setCookie } from './cookies';

export const CALLBACK_PATH = '/v1/auth/callback';

interface LoginIntent {
  /** Where to go afterwards. */
  redirect?: string;
  /** Set when reconnecting, so that no other account can take this one's place. */
  onlyDiscordId?: string;
}

export interface PendingLogin extends LoginIntent {
  verifier: string;
  redirectUri: string;
}

// A cookie for each login, so that two begun in different tabs can both finish.
function loginCookie(state: string): Cookie {
  const suffix = hashToken(state).slice(0, 8);
  return { name: `guildhall_login_${suffix}`, path: CALLBACK_PATH, lifeMs: 15 * MINUTE };
}

/** Remembers the login in a cookie, and returns the address of Discord's consent page. */
export async function beginLogin(exchange: Exchange, intent: LoginIntent): Promise<string> {
  const { context, request } = exchange;
  const origin = publicOrigin(context, request);
  const state = newToken();
  const pending: PendingLogin = {
    ...intent,
    redirect: isLocalPath(intent.redirect ?? '') ? intent.redirect : undefined,
    verifier: newToken(),
    redirectUri: origin + CALLBACK_PATH,
  };
  const cookie = loginCookie(state);
  const expiresAt = fromNow(context, cookie.lifeMs);
  const sealed = await context.signer.seal(`login ${state}`, JSON.stringify(pending), expiresAt);
  setCookie(exchange, cookie, sealed);

  const url = new URL(context.settings.discord.authorizeUrl, origin);
  url.search = new URLSearchParams({
    response_type: 'code',
    client_id: context.settings.discord.clientId,
    redirect_uri: pending.redirectUri,
    scope: 'identify guilds.members.read',
    state,
    code_challenge: hashToken(pending.verifier),
    code_challenge_method: 'S256',
  }).toString();
  return url.href;
}

/** The login that this browser began under `state`, if it has not expired. */
export async function readPendingLogin(
  exchange: Exchange,
  state: string,
): Promise<PendingLogin | null> {
  const { context, request } = exchange;
  const cookie = loginCookie(state);
  const sealed = await context.signer.unseal(`login ${state}`, request.cookies[cookie.name]);
  return sealed ? JSON.parse(sealed) : null;
}

export function endPendingLogin(exchange: Exchange, state: string): void {
  clearCookie(exchange, loginCookie(state));
}
