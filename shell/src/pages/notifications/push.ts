import { useInvalidate, useSignedInUser } from '@guildhall/sdk';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api } from '../../platform/api/api';
import { activeWorker, registerWorker } from '../../platform/pwa/registerWorker';
import { rememberedDevice } from '../../platform/pwa/rememberedDevice';

const BLOCKED_MESSAGE =
  "Notifications are blocked for this site. Allow them in your browser's settings first.";

/** Why this browser cannot be registered, or null if it can. */
export function pushObstacle(): string | null {
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return 'Push notifications not supported in this browser. On an iPhone or iPad, add the app to your Home Screen and open it from there.';
  }
  return Notification.permission === 'denied' ? BLOCKED_MESSAGE : null;
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function usesKey(subscription: PushSubscription, key: Uint8Array): boolean {
  const own = subscription.options.applicationServerKey;
  return own !== null && new Uint8Array(own).join() === key.join();
}

/** The browser's subscription for this club's key, made anew if it is gone or has another key. */
async function currentSubscription(pushManager: PushManager): Promise<PushSubscription> {
  const { data } = await api.client.GET('/notifications/public-key');
  const applicationServerKey = fromBase64Url(data?.public_key ?? '');

  const existing = await pushManager.getSubscription();
  if (existing && usesKey(existing, applicationServerKey)) return existing;
  await existing?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function saveSubscription(subscription: PushSubscription, userId: number): Promise<void> {
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  if (!p256dh || !auth) throw new Error('No push subscription found...');
  const { endpoint } = subscription;
  await api.client.POST('/notifications/devices', { body: { endpoint, keys: { p256dh, auth } } });
  rememberedDevice.write({ userId, endpoint });
}

const ENABLE_WAIT_MS = 10_000;

/** Registers this device. Call it from a click, or the browser will not ask for permission. */
async function enablePush(userId: number): Promise<void> {
  const isAllowed = !pushObstacle() && (await Notification.requestPermission()) === 'granted';
  if (!isAllowed) throw new Error(pushObstacle() ?? 'The browser was not given permission.');

  await registerWorker();
  const { pushManager } = await activeWorker(ENABLE_WAIT_MS);
  await saveSubscription(await currentSubscription(pushManager), userId);
}

const RESTORE_WAIT_MS = 5000;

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
  const { pushManager } = await activeWorker(RESTORE_WAIT_MS);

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

export function useEnablePush(): UseMutationResult<void, Error, void> {
  const { id } = useSignedInUser();
  const invalidate = useInvalidate();
  return useMutation({
    mutationFn: () => enablePush(id),
    onSuccess: () => invalidate('/notifications/devices'),
  });
}
