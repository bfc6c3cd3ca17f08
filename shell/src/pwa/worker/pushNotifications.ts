import { INBOX_PATH, type PushMessage } from '@guildhall/rules/notifications';
import { OPEN_PAGE } from '../workerMessages';

/** How long an open page gets to say that it went where the notification leads. */
const ANSWER_WAIT_MS = 500;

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

function targetOf(notification: Notification, origin: string): URL {
  const target = new URL(notification.data?.url ?? INBOX_PATH, origin);
  return target.origin === origin ? target : new URL(INBOX_PATH, origin);
}

/** The app's router makes the move, so a half-filled form can still object. */
function askToOpen(page: WindowClient, target: URL): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(() => resolve(false), ANSWER_WAIT_MS);
    const url = target.pathname + target.search + target.hash;
    page.postMessage({ type: OPEN_PAGE, url }, [port2]);
  });
}

export async function openNotification(
  worker: ServiceWorkerGlobalScope,
  notification: Notification,
): Promise<void> {
  notification.close();
  const target = targetOf(notification, worker.location.origin);
  const [page] = await worker.clients.matchAll({ type: 'window' });
  if (page && (await askToOpen(page, target))) await page.focus();
  else await worker.clients.openWindow(target);
}
