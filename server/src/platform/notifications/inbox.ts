import { and, between, desc, eq, isNull, lt } from 'drizzle-orm';
import { publishChange } from '../live/publishChange';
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

/** From the oldest to the newest that the user saw, so that all others stay unread. */
export async function markRead(
  context: Context,
  userId: number,
  { from = 0, up_to }: { from?: number; up_to: number },
): Promise<void> {
  const { notificationId, readAt } = inboxEntries;
  const marked = await context.db
    .update(inboxEntries)
    .set({ readAt: context.clock.now() })
    .where(
      and(eq(inboxEntries.userId, userId), isNull(readAt), between(notificationId, from, up_to)),
    )
    .returning({ notificationId });
  // The bell on their other devices follows.
  if (marked.length > 0) await publishChange(context, 'inbox', { to: [userId] });
}
