import { and, desc, eq, isNull, lt, lte } from 'drizzle-orm';
import { findTopic } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { inboxEntries, notifications } from './tables';

export async function countUnread({ db }: Context, userId: number): Promise<number> {
  return db.$count(inboxEntries, and(eq(inboxEntries.userId, userId), isNull(inboxEntries.readAt)));
}

/** Newest first. */
export async function readInbox(
  context: Context,
  userId: number,
  { before, limit }: { before?: number; limit?: number } = {},
): Promise<Schemas['InboxEntry'][]> {
  const { id, topic, title, message, url, createdAt } = notifications;
  const { notificationId, readAt } = inboxEntries;
  const newestFirst = context.db
    .select({ id, topic, title, message, url, createdAt, readAt })
    .from(inboxEntries)
    .innerJoin(notifications, eq(id, notificationId))
    .where(and(eq(inboxEntries.userId, userId), before ? lt(notificationId, before) : undefined))
    .orderBy(desc(notificationId));

  const rows = await (limit ? newestFirst.limit(limit) : newestFirst);
  return rows.map(({ createdAt, readAt, ...entry }) => ({
    ...entry,
    look: findTopic(context, entry.topic)?.look,
    created_at: createdAt.toISOString(),
    read: readAt !== null,
  }));
}

/** Up to the newest one that the user saw, so that one arriving meanwhile stays unread. */
export async function markRead(
  { db, clock }: Context,
  userId: number,
  upTo: number,
): Promise<void> {
  const { notificationId, readAt } = inboxEntries;
  await db
    .update(inboxEntries)
    .set({ readAt: clock.now() })
    .where(and(eq(inboxEntries.userId, userId), isNull(readAt), lte(notificationId, upTo)));
}
