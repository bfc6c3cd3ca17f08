import { activeWorker } from '../../pwa/registerWorker';
import { pushObstacle } from './pushObstacle';
import { rememberedDevice } from './rememberedDevice';
import { currentSubscription, saveSubscription } from './subscription';

const WORKER_WAIT_MS = 5000;

/**
 * Browsers drop or replace a subscription without telling the server. This mends that, for the
 * user who registered the device only. One that is unchanged is left alone, so a device that was
 * removed from elsewhere stays removed.
 */
export async function restorePush(userId: number): Promise<void> {
  const remembered = rememberedDevice();
  if (remembered?.userId !== userId) return;
  if (pushObstacle() || Notification.permission !== 'granted') return;

  const { pushManager } = await activeWorker(WORKER_WAIT_MS);
  const subscription = await currentSubscription(pushManager);
  if (subscription.endpoint === remembered.endpoint) return;

  await saveSubscription(subscription, userId);
}
