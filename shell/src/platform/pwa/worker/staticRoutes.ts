import { CACHEABLE_DESTINATIONS } from './assetCache';

interface StaticRoute {
  condition: object;
  source: 'network' | 'fetch-event' | 'race-network-and-fetch-handler';
}

interface InstallEvent extends ExtendableEvent {
  addRoutes?(routes: StaticRoute[]): Promise<void>;
}

const routes: StaticRoute[] = [
  { condition: { urlPattern: '/v1/*' }, source: 'network' },
  { condition: { requestMode: 'navigate' }, source: 'fetch-event' },
  ...CACHEABLE_DESTINATIONS.map(
    (requestDestination): StaticRoute => ({
      condition: { requestDestination, urlPattern: '/*' },
      source: 'race-network-and-fetch-handler',
    }),
  ),
  { condition: { urlPattern: '*://*:*/*' }, source: 'network' },
];

/** Where the browser can route by itself, no request waits for the worker to wake. */
export async function addStaticRoutes(event: InstallEvent): Promise<void> {
  try {
    await event.addRoutes?.(routes);
  } catch (error) {
    console.warn('Static routing is unavailable; the fetch handler does the same work.', error);
  }
}
