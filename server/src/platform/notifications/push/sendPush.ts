import type { PushMessage } from '@guildhall/rules/common/notifications';
import { INBOX_PATH } from '@guildhall/rules/common/notifications';
import { textLength, truncate } from '@guildhall/rules/common/text';
import { eq } from 'drizzle-orm';
import { parseRetryAfter } from '../../../core/http/parseRetryAfter';
import type { Context } from '../../plugin/context';
import type { Sending, SendResult } from '../../plugin/feature';
import { notifications, pushDevices } from '../tables';
import { postToPushService } from './postToPushService';
import { queuedPush } from './queuePushes';
import { isKnownPushService } from './subscriptions';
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

/** Before encryption, which adds 103. Firefox on Android takes the least: about 2,900 bytes. */
const MAX_PUSH_BYTES = 2700;

const MAX_TITLE_LENGTH = 120;
const MIN_MESSAGE_LENGTH = 3;

/** Shortens a message that does not fit. The inbox keeps the whole text. */
function encodePush(push: PushMessage): string {
  const title = truncate(push.title, MAX_TITLE_LENGTH);
  let length = textLength(push.message);
  for (;;) {
    const encoded = JSON.stringify({ ...push, title, message: truncate(push.message, length) });
    const excess = Buffer.byteLength(encoded) - MAX_PUSH_BYTES;
    if (excess <= 0 || length <= MIN_MESSAGE_LENGTH) return encoded;
    // A character takes up to six bytes in JSON, so this never cuts much more than it must.
    length = Math.max(MIN_MESSAGE_LENGTH, length - Math.ceil(excess / 6));
  }
}
