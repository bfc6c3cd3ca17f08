import { TOPICS } from '@guildhall/rules/common/notifications';
import { and, eq } from 'drizzle-orm';
import { notFound } from '../../core/http/failure';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { mutedTopics } from './tables';

export async function listPreferences(
  { db }: Context,
  userId: number,
): Promise<Schemas['NotificationPreference'][]> {
  const muted = await db.select().from(mutedTopics).where(eq(mutedTopics.userId, userId));
  return TOPICS.map(({ id, key, name, description }) => ({
    id,
    notification_type_id: id,
    notification_type_name: name,
    description,
    enabled: !muted.some(({ topic }) => topic === key),
  }));
}

export async function setPreference(
  { db }: Context,
  userId: number,
  typeId: number,
  enabled: boolean,
): Promise<void> {
  const topic = TOPICS.find(({ id }) => id === typeId)?.key;
  if (!topic) throw notFound('unknown_notification_type', 'There is no such notification type.');

  if (enabled) {
    await db
      .delete(mutedTopics)
      .where(and(eq(mutedTopics.userId, userId), eq(mutedTopics.topic, topic)));
  } else {
    await db.insert(mutedTopics).values({ userId, topic }).onConflictDoNothing();
  }
}
