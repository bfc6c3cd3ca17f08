import { and, desc, eq, gt, ne, type SQL } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import { conflict } from '../../core/http/failure';
import { publishChange, SESSION_ENDED } from '../live/publishChange';
import type { Context } from '../plugin/context';
import type { Exchange, Handlers, Schemas } from '../plugin/handlers';
import { SESSION_LIFE_MS } from './cookies';
import { currentSessionId } from './sessions';
import { sessions } from './tables';

/** Most recently used first. */
export async function listSessions(
  { db, clock }: Context,
  userId: number,
): Promise<Omit<Schemas['SignedInDevice'], 'current'>[]> {
  const open = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.userId, userId), gt(sessions.expiresAt, clock.now())))
    .orderBy(desc(sessions.expiresAt), desc(sessions.id));
  return open.map(({ id, browser, platform, createdAt, expiresAt }) => ({
    id,
    browser,
    platform,
    created_at: createdAt.toISOString(),
    // A session in use is renewed every half hour, and each renewal moves its end.
    last_active: new Date(expiresAt.getTime() - SESSION_LIFE_MS).toISOString(),
    expires_at: expiresAt.toISOString(),
  }));
}

function endSessions(
  { context }: Exchange,
  userId: number,
  which: SQL,
  ownPushEndpoint: string | undefined,
): Promise<void> {
  return transaction(context, async (tx) => {
    const chosen = and(eq(sessions.userId, userId), which);
    const { id, platform } = sessions;
    const ending = await tx.db.select({ id, platform }).from(sessions).where(chosen);
    if (ending.length === 0) return;
    for (const feature of tx.features) {
      await feature.onSessionsEnded?.(tx, userId, { sessions: ending, ownPushEndpoint });
    }
    await tx.db.delete(sessions).where(chosen);
    await publishChange(tx, SESSION_ENDED, { to: [userId] });
  });
}

export const sessionHandlers: Handlers = {
  async listSessions(call) {
    const currentId = await currentSessionId(call);
    const open = await listSessions(call.context, call.user.id);
    return { sessions: open.map((session) => ({ ...session, current: session.id === currentId })) };
  },

  async endSession(call) {
    const { user, params, body } = call;
    if (params.id === (await currentSessionId(call))) {
      throw conflict(
        'current_session',
        'This is the session that you are using. Log out to end it.',
      );
    }
    await endSessions(call, user.id, eq(sessions.id, params.id), body.push_endpoint);
    return { success: true };
  },

  async endOtherSessions(call) {
    const others = ne(sessions.id, await currentSessionId(call));
    await endSessions(call, call.user.id, others, call.body.push_endpoint);
    return { success: true };
  },
};
