import { and, between, desc, eq, inArray, isNull, lt, not, type SQL } from 'drizzle-orm';
import { publishChange } from '../live/publishChange';
import { dormantTopics, findTopic } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { inboxEntries, notifications } from './tables';

/** What an app sent is hidden for as long as it is off. */
async function isShown(context: Context): Promise<SQL | undefined> {
  const topics = await dormantTopics(context);
  if (topics.length === 0) return undefined;
  const hidden = context.db
    .select({ id: notifications.id })
    .from(notifications)
    .where(inArray(notifications.topic, topics));
  return not(inArray(inboxEntries.notificationId, hidden));
}

export async function countUnread(context: Context, userId: number): Promise<number> {
  const isUnread = and(eq(inboxEntries.userId, userId), isNull(inboxEntries.readAt));
  return context.db.$count(inboxEntries, and(isUnread, await isShown(context)));
}

/** Newest first. Without a `page`, all that is stored. */
export async function readInbox(
  context: Context,
  userId: number,
  page?: { before?: number; limit: number },
): Promise<Schemas['InboxEntry'][]> {
  const { id, topic, title, message, url, createdAt } = notifications;
  const { notificationId, readAt } = inboxEntries;
  const newestFirst = context.db
    .select({ id, topic, title, message, url, createdAt, readAt })
    .from(inboxEntries)
    .innerJoin(notifications, eq(id, notificationId))
    .where(
      and(
        eq(inboxEntries.userId, userId),
        page?.before ? lt(notificationId, page.before) : undefined,
        page && (await isShown(context)),
      ),
    )
    .orderBy(desc(notificationId));

  const rows = await (page ? newestFirst.limit(page.limit) : newestFirst);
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
      and(
        eq(inboxEntries.userId, userId),
        isNull(readAt),
        between(notificationId, from, up_to),
        await isShown(context),
      ),
    )
    .returning({ notificationId });
  // The bell on their other devices follows.
  if (marked.length > 0) await publishChange(context, 'inbox', { to: [userId] });
}
