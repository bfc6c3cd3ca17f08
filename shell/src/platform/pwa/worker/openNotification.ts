import { INBOX_PATH } from '@guildhall/rules/common/notifications';
import { OPEN_PAGE } from '../workerMessages';

/** How long an open page gets to say that it went where the notification leads. */
const ANSWER_WAIT_MS = 500;

/** An open page, as far as a click on a notification needs it. */
interface AppWindow {
  postMessage(message: object, transfer: MessagePort[]): void;
  focus(): Promise<unknown>;
}

interface Windows {
  matchAll(options: { type: 'window' }): Promise<readonly AppWindow[]>;
  openWindow(url: URL): Promise<unknown>;
}

type Clicked = Pick<Notification, 'close' | 'data'>;

function targetOf(notification: Clicked, origin: string): URL {
  const target = new URL(notification.data?.url ?? INBOX_PATH, origin);
  return target.origin === origin ? target : new URL(INBOX_PATH, origin);
}

/** The app's router makes the move, so a half-filled form can still object. */
function askToOpen(page: AppWindow, target: URL): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(() => resolve(false), ANSWER_WAIT_MS);
    const url = target.pathname + target.search + target.hash;
    page.postMessage({ type: OPEN_PAGE, url }, [port2]);
  });
}

export async function openNotification(windows: Windows, notification: Clicked): Promise<void> {
  notification.close();
  const target = targetOf(notification, location.origin);
  const [page] = await windows.matchAll({ type: 'window' });
  if (page && (await askToOpen(page, target))) await page.focus();
  else await windows.openWindow(target);
}
