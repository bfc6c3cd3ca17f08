const WORKER_WAIT_MS = 5000;

/** How far this browser gets towards receiving a push. Each step needs those before it. */
export interface BrowserChecks {
  isSupported: boolean;
  hasWorker: boolean;
  permission: NotificationPermission;
  isSubscribed: boolean;
}

export async function checkBrowser(): Promise<BrowserChecks> {
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return { isSupported: false, hasWorker: false, permission: 'default', isSubscribed: false };
  }
  // `ready` never settles in a browser that has no worker.
  const gaveUp = new Promise<null>((resolve) => setTimeout(resolve, WORKER_WAIT_MS, null));
  const worker = await Promise.race([navigator.serviceWorker.ready, gaveUp]);
  const subscription = await worker?.pushManager.getSubscription().catch(() => null);
  return {
    isSupported: true,
    hasWorker: worker !== null,
    permission: Notification.permission,
    isSubscribed: Boolean(subscription),
  };
}

/** Why a push would not show in this browser, if it would not. */
export function explainChecks(checks: BrowserChecks): string | null {
  if (!checks.isSupported) return 'Push notifications not supported in this browser';
  if (!checks.hasWorker) return 'Service worker not registered';
  if (checks.isSubscribed) return null;
  return 'No push subscription found. Enable notifications in your settings first.';
}
