import { INBOX_PATH } from '@guildhall/rules/common/notifications';
import { eq } from 'drizzle-orm';
import { parseRetryAfter } from '../../../core/http/parseRetryAfter';
import type { Context } from '../../plugin/context';
import type { Sending, SendResult } from '../../plugin/feature';
import { notifications, pushDevices } from '../tables';
import { encodePush } from './encodePush';
import { isKnownPushService } from './isKnownPushService';
import { postToPushService } from './postToPushService';
import { queuedPush } from './queuePushes';
import { authorizePush } from './vapid';

/** The outbox's sender for one push to one device. */
export async function sendPush(
  context: Context,
  { payload, signal }: Sending,
): Promise<SendResult> {
  const { db, clock, settings } = context;
  const { notificationId, deviceId, urgency } = queuedPush.parse(payload);
  const isThisDevice = eq(pushDevices.id, deviceId);
  const [push] = await db
    .select({ device: pushDevices, notification: notifications })
    .from(pushDevices)
    .innerJoin(notifications, eq(notifications.id, notificationId))
    .where(isThisDevice);
  if (!push) return { outcome: 'failed', error: 'The device was removed before its turn.' };

  const { endpoint, p256dh, auth } = push.device;
  if (!isKnownPushService(endpoint, settings.pushHosts)) {
    return { outcome: 'failed', error: 'The push service is no longer in PUSH_HOSTS.' };
  }

  const { id, title, message, url } = push.notification;
  const answer = await postToPushService(
    { endpoint, keys: { p256dh, auth } },
    encodePush({ id, title, message, url: url ?? INBOX_PATH }),
    { authorization: await authorizePush(context, endpoint), urgency, signal },
  );

  switch (answer.kind) {
    case 'accepted':
      await db.update(pushDevices).set({ lastUsedAt: clock.now() }).where(isThisDevice);
      return { outcome: 'sent' };
    case 'gone':
      await db.delete(pushDevices).where(isThisDevice);
      return { outcome: 'failed', error: answer.reason };
    case 'refused':
      return { outcome: 'failed', error: answer.reason };
    case 'unavailable': {
      const afterMs = parseRetryAfter(answer.retryAfter, clock.now());
      return { outcome: 'retry', error: answer.reason, afterMs };
    }
  }
}
