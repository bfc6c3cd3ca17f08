import { useUser } from '@guildhall/sdk';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { pushObstacle } from '../../pages/notifications/push';
import { createSnooze } from '../../platform/browser/storedValue';
import { InstallPrompt } from './InstallPrompt';
import { NotificationPrompt } from './NotificationPrompt';
import { useServiceWorker } from './useServiceWorker';

const ASK_AFTER_MS = 3000;
const snooze = createSnooze('notifications', 3);

function shouldAskForNotifications(): boolean {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return (
    isInstalled && !pushObstacle() && Notification.permission !== 'granted' && !snooze.isActive()
  );
}

/** What makes the site an app: its service worker and two prompts, of which one shows at a time. */
export function Prompts(): ReactNode {
  useServiceWorker();
  const isSignedIn = useUser() !== null;
  const [isAsking, setIsAsking] = useState(false);
  const close = useCallback(() => setIsAsking(false), []);

  useEffect(() => {
    if (!isSignedIn) return undefined;
    const timer = setTimeout(() => setIsAsking(shouldAskForNotifications()), ASK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isSignedIn]);

  function dismiss(): void {
    snooze.start();
    close();
  }

  if (isSignedIn && isAsking) return <NotificationPrompt onDismiss={dismiss} onDone={close} />;
  return <InstallPrompt />;
}
