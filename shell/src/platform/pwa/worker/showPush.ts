import type { PushMessage } from '@guildhall/rules/common/notifications';

function readMessage(event: PushEvent): Partial<PushMessage> {
  try {
    return event.data?.json() ?? {};
  } catch {
    return { message: event.data?.text() };
  }
}

/** Always shows something: Safari withdraws the permission after silent pushes. */
export function showPush(worker: ServiceWorkerGlobalScope, event: PushEvent): Promise<void> {
  const { id, title, message, url } = readMessage(event);
  return worker.registration.showNotification(title ?? 'News from your club', {
    body: message,
    icon: '/icons/icon-192.png',
    badge: '/icons/badge-96.png',
    // A push can arrive twice; the second then replaces the first.
    tag: id === undefined ? undefined : `notification-${id}`,
    data: { url },
  });
}
