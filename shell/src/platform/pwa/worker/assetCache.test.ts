import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cachedOrFetched, MAX_CACHED_FILES } from './assetCache';

const stored = new Map<string, Response>();

beforeEach(() => {
  stored.clear();
  const cache = {
    put: async (request: Request, response: Response) => stored.set(request.url, response),
    keys: async () => [...stored.keys()].map((url) => new Request(url)),
    delete: async (request: Request) => stored.delete(request.url),
  };
  vi.stubGlobal('caches', {
    open: async () => cache,
    match: async (request: Request) => stored.get(request.url),
  });
});

afterEach(() => vi.unstubAllGlobals());

async function load(file: string, policy: string, status = 200): Promise<string> {
  const headers = { 'Cache-Control': policy };
  vi.stubGlobal('fetch', async () => new Response(file, { status, headers }));
  const work: Promise<unknown>[] = [];
  const request = new Request(`${location.origin}/${file}`);
  await cachedOrFetched({ request, waitUntil: (promise) => work.push(promise) });
  await Promise.all(work);
  return request.url;
}

it('keeps only what the server calls immutable and public', async () => {
  const kept = await load('hashed.js', 'public, max-age=31536000, immutable');
  await load('changing.js', 'no-cache');
  await load('personal.js', 'private, immutable');
  await load('missing.js', 'public, immutable', 404);
  expect([...stored.keys()]).toEqual([kept]);
});

it('drops the oldest files once it is full', async () => {
  const urls: string[] = [];
  for (let index = 0; index < MAX_CACHED_FILES + 2; index++) {
    urls.push(await load(`${index}.js`, 'immutable'));
  }
  expect([...stored.keys()]).toEqual(urls.slice(2));
});
