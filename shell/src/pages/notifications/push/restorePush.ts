import { api } from '../../../platform/api/api';
import { activeWorker } from '../../../platform/pwa/registerWorker';
import { rememberedDevice } from '../../../platform/pwa/rememberedDevice';
import { pushObstacle } from './pushObstacle';
import { currentSubscription, saveSubscription } from './subscription';

const WORKER_WAIT_MS = 5000;

async function removeDevice(endpoint: string): Promise<void> {
  const { data } = await api.client.GET('/notifications/devices');
  const id = data?.devices.find((device) => device.endpoint === endpoint)?.id;
  if (id) await api.client.DELETE('/notifications/devices/{id}', { params: { path: { id } } });
}

/**
 * Browsers drop or replace a subscription without telling the server, and this mends that. One
 * that is unchanged is left alone, so that removing a device from elsewhere is not undone.
 */
export async function restorePush(userId: number): Promise<void> {
  const remembered = rememberedDevice.read();
  if (!remembered || pushObstacle() || Notification.permission !== 'granted') return;
  const { pushManager } = await activeWorker(WORKER_WAIT_MS);

  if (remembered.userId !== userId) {
    // The last user's session may have lapsed with no logout. Their pushes must stop coming here.
    await (await pushManager.getSubscription())?.unsubscribe();
    rememberedDevice.write(null);
    return;
  }

  const subscription = await currentSubscription(pushManager);
  if (subscription.endpoint === remembered.endpoint) return;
  await removeDevice(remembered.endpoint);
  await saveSubscription(subscription, userId);
}
