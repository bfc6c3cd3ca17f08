const WORKER_URL = '/sw.js';

/** Keeps a worker that is already there, with its push subscription, and asks it to update. */
export async function registerWorker(): Promise<void> {
  try {
    const existing = await navigator.serviceWorker.getRegistration(WORKER_URL);
    if (existing) await existing.update();
    else await navigator.serviceWorker.register(WORKER_URL, { scope: '/' });
  } catch (error) {
    console.warn('The service worker could not be registered or updated.', error);
  }
}

/** `ready` alone would wait for ever when registration has failed. */
export function activeWorker(timeoutMs: number): Promise<ServiceWorkerRegistration> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Service worker not registered')), timeoutMs);
    navigator.serviceWorker.ready.then((registration) => {
      clearTimeout(timer);
      resolve(registration);
    });
  });
}
