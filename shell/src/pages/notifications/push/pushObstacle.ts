const BLOCKED_MESSAGE =
  "Notifications are blocked for this site. Allow them in your browser's settings first.";

/** Why this browser cannot be registered, or null if it can. */
export function pushObstacle(): string | null {
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return 'Push notifications not supported in this browser. On an iPhone or iPad, add the app to your Home Screen and open it from there.';
  }
  return Notification.permission === 'denied' ? BLOCKED_MESSAGE : null;
}
