import type { FastifyRequest } from 'fastify';
import { DAY, fromNow, MINUTE, SECOND } from '../../core/clock';
import { hashToken, newToken } from '../../core/signing/tokens';
import type { Context } from '../plugin/context';
import type { Exchange } from '../plugin/handlers';

export const SESSION_LIFE_MS = 30 * DAY;
const ACCESS_LIFE_MS = 30 * MINUTE;

export interface Cookie {
  name: string;
  path: string;
  lifeMs: number;
}

/** Identifies the browser, signed in or not. CSRF tokens and login codes are bound to it. */
export const BROWSER_COOKIE: Cookie = { name: 'guildhall_browser', path: '/', lifeMs: 365 * DAY };
/** Outlives the access that it grants, so that a page can tell "refresh me" from "signed out". */
export const ACCESS_COOKIE: Cookie = {
  name: 'guildhall_access',
  path: '/',
  lifeMs: SESSION_LIFE_MS,
};
export const REFRESH_COOKIE: Cookie = {
  name: 'guildhall_refresh',
  path: '/v1/auth',
  lifeMs: SESSION_LIFE_MS,
};
/** The hash of an access cookie whose session could not be renewed. */
const ENDED_COOKIE: Cookie = { name: 'guildhall_ended', path: '/', lifeMs: SESSION_LIFE_MS };

export function setCookie({ context, reply }: Exchange, cookie: Cookie, value: string): void {
  reply.setCookie(cookie.name, value, {
    path: cookie.path,
    maxAge: cookie.lifeMs / SECOND,
    httpOnly: true,
    sameSite: 'lax',
    secure: context.settings.publicUrl.startsWith('https:'),
  });
}

export function clearCookie(exchange: Exchange, cookie: Cookie): void {
  setCookie(exchange, { ...cookie, lifeMs: 0 }, '');
}

/** The browser's id, given to it now if it has none. */
export function identifyBrowser(exchange: Exchange): string {
  const known = exchange.request.cookies[BROWSER_COOKIE.name];
  if (known) return known;
  const id = newToken();
  setCookie(exchange, BROWSER_COOKIE, id);
  return id;
}

interface AccessClaim {
  sessionId: number;
  userId: number;
}

export async function setAccessCookie(
  exchange: Exchange,
  { sessionId, userId }: AccessClaim,
): Promise<void> {
  const { context } = exchange;
  const expiresAt = fromNow(context, ACCESS_LIFE_MS);
  const token = await context.signer.seal('access', `${sessionId} ${userId}`, expiresAt);
  setCookie(exchange, ACCESS_COOKIE, token);
}

export function accessToken({ cookies }: FastifyRequest): string | undefined {
  const token = cookies[ACCESS_COOKIE.name];
  const ended = cookies[ENDED_COOKIE.name];
  return token && ended && ended === hashToken(token) ? undefined : token;
}

/**
 * Makes this request's access cookie count as absent. Clearing it would not do: by the time a slow
 * answer arrives, another tab may have signed in, and it would clear the new one.
 */
export function retireAccessCookie(exchange: Exchange): void {
  const token = accessToken(exchange.request);
  if (token) setCookie(exchange, ENDED_COOKIE, hashToken(token));
}

/** Both the rate limit and the access check ask, and a signature is worth checking only once. */
const unsealedByRequest = new WeakMap<FastifyRequest, string>();

/** What a genuine, unexpired access cookie claims. Its session may have been revoked since. */
export async function readAccessCookie(
  { signer }: Context,
  request: FastifyRequest,
): Promise<AccessClaim | null> {
  const claim =
    unsealedByRequest.get(request) ?? (await signer.unseal('access', accessToken(request)));
  if (!claim) return null;
  unsealedByRequest.set(request, claim);
  const [sessionId = 0, userId = 0] = claim.split(' ').map(Number);
  return { sessionId, userId };
}

/** Whose browser this is, even if their access has lapsed and awaits a refresh. It grants nothing. */
export async function lastUserId(
  { signer }: Context,
  request: FastifyRequest,
): Promise<number | undefined> {
  const claim = await signer.unseal('access', accessToken(request), SESSION_LIFE_MS);
  return claim ? Number(claim.split(' ')[1]) : undefined;
}
