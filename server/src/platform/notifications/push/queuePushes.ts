import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { enqueue } from '../../outbox/enqueue';
import type { Context } from '../../plugin/context';
import { inboxEntries, pushDevices } from '../tables';

export const PUSH_KIND = 'push';

export const queuedPush = z.object({
  notificationId: z.number(),
  deviceId: z.number(),
  urgency: z.enum(['low', 'normal', 'high']).optional(),
});

export type Urgency = z.infer<typeof queuedPush>['urgency'];

/** Groups a notification's pushes in the outbox. */
export function pushSubject(notificationId: number): string {
  return `notification:${notificationId}`;
}

/** One outbox message for each device of those who got the notification, so each retries alone. */
export async function queuePushes(
  tx: Context,
  notificationId: number,
  urgency: Urgency,
): Promise<void> {
  const devices = await tx.db
    .select({ deviceId: pushDevices.id })
    .from(inboxEntries)
    .innerJoin(pushDevices, eq(pushDevices.userId, inboxEntries.userId))
    .where(eq(inboxEntries.notificationId, notificationId));

  const subject = pushSubject(notificationId);
  await enqueue(
    tx,
    devices.map(({ deviceId }) => ({
      kind: PUSH_KIND,
      subject,
      payload: { notificationId, deviceId, urgency },
    })),
  );
}
