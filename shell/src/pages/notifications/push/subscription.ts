import { api } from '../../../platform/api/api';
import { rememberedDevice } from '../../../platform/pwa/rememberedDevice';

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function usesKey(subscription: PushSubscription, key: Uint8Array): boolean {
  const own = subscription.options.applicationServerKey;
  return own !== null && new Uint8Array(own).join() === key.join();
}

/** The browser's subscription for this club's key, made anew if it is gone or has another key. */
export async function currentSubscription(pushManager: PushManager): Promise<PushSubscription> {
  const { data } = await api.client.GET('/notifications/public-key');
  const applicationServerKey = fromBase64Url(data?.public_key ?? '');

  const existing = await pushManager.getSubscription();
  if (existing && usesKey(existing, applicationServerKey)) return existing;
  await existing?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export async function saveSubscription(
  subscription: PushSubscription,
  userId: number,
): Promise<void> {
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  if (!p256dh || !auth) throw new Error('No push subscription found...');
  const { endpoint } = subscription;
  await api.client.POST('/notifications/devices', { body: { endpoint, keys: { p256dh, auth } } });
  rememberedDevice.write({ userId, endpoint });
}
