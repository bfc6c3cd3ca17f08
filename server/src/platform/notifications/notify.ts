import type { Topic } from '@guildhall/rules/common/notifications';
import { type SQL, sql } from 'drizzle-orm';
import { isAmong } from '../../core/db/queries';
import { users } from '../accounts/tables';
import { publishChange } from '../live/publishChange';
import { dormantTopics } from '../plugin/apps';
import type { Context } from '../plugin/context';
import { queuePushes, type Urgency } from './push/queuePushes';
import { inboxEntries, mutedTopics, notifications } from './tables';

export interface Notice {
  to: number[] | 'everyone';
  topic: Topic;
  title: string;
  message: string;
  /** The path of the page concerned. Without one, a click opens the inbox. */
  url?: string;
  /** A second notice with the same key is dropped, whoever it is for. */
  dedupeKey?: string;
  /** The admin who wrote it. */
  sentBy?: number;
  /** Only `high` wakes a sleeping phone. It is the default, except for a notice to everyone. */
  urgency?: Urgency;
  /** For a test that users send themselves, and a fault that an admin must mend. */
  ignorePreferences?: boolean;
}

function isAddressed(to: Notice['to']): SQL {
  return to === 'everyone' ? sql`true` : isAmong(users.id, to);
}

async function record(tx: Context, notice: Notice): Promise<number | undefined> {
  const { to, topic, title, message, url, dedupeKey, sentBy } = notice;
  const isPersonal = to !== 'everyone' && to.length === 1;
  const [recorded] = await tx.db
    .insert(notifications)
    .values({
      topic,
      title,
      message,
      url,
      dedupeKey,
      sentBy,
      isAutomatic: sentBy === undefined,
      toEveryone: to === 'everyone',
      onlyTo: isPersonal ? sql`(select id from ${users} where ${isAddressed(to)})` : null,
      addressed: sql`(select count(*) from ${users} where ${isAddressed(to)})`,
      createdAt: tx.clock.now(),
    })
    .onConflictDoNothing({ target: notifications.dedupeKey })
    .returning({ id: notifications.id });
  return recorded?.id;
}

async function fillInboxes(tx: Context, id: number, notice: Notice): Promise<void> {
  const wantsTopic = sql`not exists (
    select from ${mutedTopics}
    where ${mutedTopics.userId} = ${users.id} and ${mutedTopics.topic} = ${notice.topic}
  )`;
  // The lock skips an account that is being deleted, which would otherwise fail the insert.
  await tx.db.execute(sql`
    insert into ${inboxEntries} (user_id, notification_id)
    select id, ${id}::int from ${users}
    where ${isAddressed(notice.to)} and ${notice.ignorePreferences ? sql`true` : wantsTopic}
    for key share
  `);
}

/**
 * Puts a notice in the inbox of each addressee who wants its topic, and queues a push to their
 * devices. Resolves with its id, or with null if it is a repeat, is for nobody, or its app is off.
 */
export async function notify(tx: Context, notice: Notice): Promise<number | null> {
  if (notice.to.length === 0 || (await dormantTopics(tx)).includes(notice.topic)) return null;
  const id = await record(tx, notice);
  if (id === undefined) return null;

  await fillInboxes(tx, id, notice);
  await queuePushes(tx, id, notice.urgency ?? (notice.to === 'everyone' ? 'normal' : 'high'));
  if (notice.to !== 'everyone') {
    for (const feature of tx.features) await feature.onNotified?.(tx, id);
  }
  await publishChange(tx, 'inbox', { to: notice.to === 'everyone' ? undefined : notice.to });
  // Their list of deliveries follows the same topic.
  await publishChange(tx, 'inbox', { to: 'admins' });
  return id;
}

/** Takes the path of a real notification, to the sender's own inbox and devices. */
export function sendTestNotification(
  tx: Context,
  userId: number,
  text: Pick<Notice, 'title' | 'message' | 'url'>,
): Promise<number | null> {
  const toSelf = { to: [userId], sentBy: userId, ignorePreferences: true };
  return notify(tx, { ...text, ...toSelf, topic: 'general' });
}
