/// <reference lib="webworker" />
import { cachedOrFetched, isCacheable } from './worker/assetCache';
import { offlinePage } from './worker/offlinePage';
import { openNotification } from './worker/openNotification';
import { showPush } from './worker/showPush';
import { addStaticRoutes } from './worker/staticRoutes';
import { SW_ACTIVATED } from './workerMessages';

declare const self: ServiceWorkerGlobalScope;

/** Pages hold a user's data and the registry, so they always come from the network. */
async function navigate(event: FetchEvent): Promise<Response> {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return offlinePage();
  }
}

/** An open page then checks its push subscription, which needs its session. */
async function wakePages(): Promise<void> {
  for (const page of await self.clients.matchAll({ type: 'window' })) {
    page.postMessage({ type: SW_ACTIVATED });
  }
}

async function activate(): Promise<void> {
  await self.registration.navigationPreload?.enable();
  await self.clients.claim();
  await wakePages();
}

self.addEventListener('install', (event) => {
  // Nothing here belongs to one release, so a new worker can take over open pages at once.
  event.waitUntil(Promise.all([addStaticRoutes(event), self.skipWaiting()]));
});

self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.respondWith(navigate(event));
  else if (isCacheable(event.request)) event.respondWith(cachedOrFetched(event));
});

self.addEventListener('push', (event) => event.waitUntil(showPush(self, event)));

self.addEventListener('notificationclick', (event) => {
  event.waitUntil(openNotification(self.clients, event.notification));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(wakePages()));
