import { and, eq } from 'drizzle-orm';
import { notFound } from '../../core/http/failure';
import { offeredTopics } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { mutedTopics } from './tables';

export async function listPreferences(
  context: Context,
  userId: number,
): Promise<Schemas['NotificationPreference'][]> {
  const muted = await context.db.select().from(mutedTopics).where(eq(mutedTopics.userId, userId));
  const topics = await offeredTopics(context);
  const preferences = topics.map(async ({ id, key, name, description, look }) => ({
    id,
    notification_type_id: id,
    notification_type_name: name,
    description: typeof description === 'string' ? description : await description(context),
    look,
    enabled: !muted.some(({ topic }) => topic === key),
  }));
  return Promise.all(preferences);
}

export async function setPreference(
  context: Context,
  userId: number,
  typeId: number,
  enabled: boolean,
): Promise<void> {
  const { db } = context;
  const topic = (await offeredTopics(context)).find(({ id }) => id === typeId)?.key;
  if (!topic) throw notFound('unknown_notification_type', 'There is no such notification type.');

  if (enabled) {
    await db
      .delete(mutedTopics)
      .where(and(eq(mutedTopics.userId, userId), eq(mutedTopics.topic, topic)));
  } else {
    await db.insert(mutedTopics).values({ userId, topic }).onConflictDoNothing();
  }
}
