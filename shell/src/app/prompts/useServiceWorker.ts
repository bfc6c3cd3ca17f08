import { localPath, useHost, useUser } from '@guildhall/sdk';
import { useEffect } from 'react';
import { restorePush } from '../../pages/notifications/push';
import { registerWorker } from '../../platform/pwa/registerWorker';
import { OPEN_PAGE, SW_ACTIVATED } from '../../platform/pwa/workerMessages';

const CHECK_AFTER_LOAD_MS = 3000;
const CHECK_AFTER_ACTIVATION_MS = 1000;

function onWorkerMessage(type: string, listener: (event: MessageEvent) => void): () => void {
  function filter(event: MessageEvent): void {
    if (event.data?.type === type) listener(event);
  }
  navigator.serviceWorker.addEventListener('message', filter);
  return () => navigator.serviceWorker.removeEventListener('message', filter);
}

function keepSubscribed(userId: number): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function check(): void {
    restorePush(userId).catch((error) => console.warn('Push could not be restored.', error));
  }
  function checkIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(check, delayMs);
  }

  checkIn(CHECK_AFTER_LOAD_MS);
  const stopListening = onWorkerMessage(SW_ACTIVATED, () => checkIn(CHECK_AFTER_ACTIVATION_MS));
  return () => {
    clearTimeout(timer);
    stopListening();
  };
}

/** Registers the worker, follows clicks on notifications and keeps the push subscription alive. */
export function useServiceWorker(): void {
  const { navigator: router } = useHost();
  const userId = useUser()?.id;
  const isSupported = 'serviceWorker' in navigator;

  useEffect(() => {
    if (!isSupported) return undefined;
    registerWorker();
    return onWorkerMessage(OPEN_PAGE, ({ data, ports: [answer] }) => {
      answer?.postMessage('opened');
      router.push(localPath(data.url, '/'));
    });
  }, [isSupported, router]);

  useEffect(
    () => (isSupported && userId ? keepSubscribed(userId) : undefined),
    [isSupported, userId],
  );
}
