import { and, desc, eq, gt, inArray, sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { fromNow } from '../../core/clock';
import { onlyRow, prepared } from '../../core/db/queries';
import { Failure } from '../../core/http/failure';
import { hashToken, newToken } from '../../core/signing/tokens';
import { users } from '../accounts/tables';
import { toUser, type User } from '../accounts/user';
import { publishChange, SESSION_ENDED } from '../live/publishChange';
import type { Context } from '../plugin/context';
import type { Exchange } from '../plugin/handlers';
import {
  ACCESS_COOKIE,
  accessToken,
  clearCookie,
  REFRESH_COOKIE,
  readAccessCookie,
  retireAccessCookie,
  SESSION_LIFE_MS,
  setAccessCookie,
  setCookie,
} from './cookies';
import { sessions } from './tables';
import { readUserAgent } from './userAgent';

/** For one person. A sign-in beyond it ends the one that has gone unused for longest. */
export const MAX_SESSIONS = 50;

const userOfSession = prepared((db) =>
  db
    .select({ user: users })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(
      and(eq(sessions.id, sql.placeholder('sessionId')), eq(users.id, sql.placeholder('userId'))),
    ),
);

/** Read afresh on every request, so that a logout or a lost role counts at once. */
export async function signedInUser(
  context: Context,
  request: FastifyRequest,
): Promise<User | null> {
  const access = await readAccessCookie(context, request);
  if (!access) return null;
  const [session] = await userOfSession(context.db).execute({ ...access });
  return session ? toUser(context, session.user) : null;
}

/** Whether someone who is not signed in might be again after a refresh. */
export async function mayRefresh(context: Context, request: FastifyRequest): Promise<boolean> {
  return Boolean(accessToken(request)) && !(await readAccessCookie(context, request));
}

/** For a call that only the signed-in can make. */
export async function currentSessionId({ context, request }: Exchange): Promise<number> {
  const access = await readAccessCookie(context, request);
  if (!access) throw new Failure(401, 'signed_out', 'Your session has lapsed.');
  return access.sessionId;
}

export async function openSession(exchange: Exchange, userId: number): Promise<void> {
  const { context, request } = exchange;
  const surplus = context.db
    .select({ id: sessions.id })
    .from(sessions)
    .where(eq(sessions.userId, userId))
    .orderBy(desc(sessions.expiresAt))
    .offset(MAX_SESSIONS - 1);
  await context.db.delete(sessions).where(inArray(sessions.id, surplus));

  const refreshToken = newToken();
  const rows = await context.db
    .insert(sessions)
    .values({
      userId,
      ...readUserAgent(request.headers['user-agent']),
      refreshHash: hashToken(refreshToken),
      createdAt: context.clock.now(),
      expiresAt: fromNow(context, SESSION_LIFE_MS),
    })
    .returning({ sessionId: sessions.id, userId: sessions.userId });
  setCookie(exchange, REFRESH_COOKIE, refreshToken);
  await setAccessCookie(exchange, onlyRow(rows));
}

/** The refresh token stays the same, so neither a lost answer nor racing tabs sign anyone out. */
export async function renewSession(exchange: Exchange): Promise<void> {
  const { context, request } = exchange;
  const refreshToken = request.cookies[REFRESH_COOKIE.name] ?? '';
  const isThisOne = eq(sessions.refreshHash, hashToken(refreshToken));
  const [session] = await context.db
    .update(sessions)
    .set({
      ...readUserAgent(request.headers['user-agent']),
      expiresAt: fromNow(context, SESSION_LIFE_MS),
    })
    .where(and(isThisOne, gt(sessions.expiresAt, context.clock.now())))
    .returning({ sessionId: sessions.id, userId: sessions.userId });
  if (!session) {
    retireAccessCookie(exchange);
    throw new Failure(401, 'signed_out', 'Invalid refresh token');
  }
  setCookie(exchange, REFRESH_COOKIE, refreshToken);
  await setAccessCookie(exchange, session);
  for (const feature of context.features) await feature.onSessionRenewed?.(context, session.userId);
}

/** Revokes this browser's session, even one whose access has lapsed. Resolves with its user's id. */
export async function revokeSession(tx: Context, request: FastifyRequest): Promise<number | null> {
  const [revoked] = await tx.db
    .delete(sessions)
    .where(eq(sessions.refreshHash, hashToken(request.cookies[REFRESH_COOKIE.name] ?? '')))
    .returning();
  if (!revoked) return null;
  await publishChange(tx, SESSION_ENDED, { to: [revoked.userId] });
  return revoked.userId;
}

export function clearSessionCookies(exchange: Exchange): void {
  clearCookie(exchange, ACCESS_COOKIE);
  clearCookie(exchange, REFRESH_COOKIE);
}
