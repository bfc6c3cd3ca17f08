import { activeWorker, registerWorker } from '../../../platform/pwa/registerWorker';
import { pushObstacle } from './pushObstacle';
import { currentSubscription, saveSubscription } from './subscription';

const WORKER_WAIT_MS = 10_000;

/** Registers this device. Call it from a click, or the browser will not ask for permission. */
export async function enablePush(userId: number): Promise<void> {
  const isAllowed = !pushObstacle() && (await Notification.requestPermission()) === 'granted';
  if (!isAllowed) throw new Error(pushObstacle() ?? 'The browser was not given permission.');

  await registerWorker();
  const { pushManager } = await activeWorker(WORKER_WAIT_MS);
  await saveSubscription(await currentSubscription(pushManager), userId);
}
