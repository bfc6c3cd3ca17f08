const CACHE_NAME = 'guildhall-immutable';

/** Room for about two releases of everything. */
export const MAX_CACHED_FILES = 200;

export const CACHEABLE_DESTINATIONS: RequestDestination[] = ['script', 'style', 'font'];

export function isCacheable(request: Request): boolean {
  const url = new URL(request.url);
  return (
    request.method === 'GET' &&
    url.origin === location.origin &&
    !url.pathname.startsWith('/v1/') &&
    CACHEABLE_DESTINATIONS.includes(request.destination)
  );
}

/** The server, not the file's name, says what never changes. */
function isImmutable(response: Response): boolean {
  const policy = response.headers.get('Cache-Control') ?? '';
  return response.status === 200 && policy.includes('immutable') && !policy.includes('private');
}

async function keep(request: Request, response: Response): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  await cache.put(request, response);
  const oldestFirst = await cache.keys();
  await Promise.all(oldestFirst.slice(0, -MAX_CACHED_FILES).map((file) => cache.delete(file)));
}

export async function cachedOrFetched(
  event: Pick<FetchEvent, 'request' | 'waitUntil'>,
): Promise<Response> {
  const { request } = event;
  // Storage that is full or forbidden must not cost the page its script.
  const cached = await caches.match(request, { cacheName: CACHE_NAME }).catch(() => undefined);
  if (cached) return cached;

  // The request carries its integrity hash, so an altered file fails here and is never kept.
  const response = await fetch(request);
  if (isImmutable(response)) event.waitUntil(keep(request, response.clone()));
  return response;
}
