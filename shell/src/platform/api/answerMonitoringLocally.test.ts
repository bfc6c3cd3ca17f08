import { expect, test, vi } from 'vitest';
import { isolateBrowser } from '../../samples/isolateBrowser';
import { answerMonitoringLocally } from './answerMonitoringLocally';

isolateBrowser();

test.each([
  ['club.example', '/cdn-cgi/rum?x=1', 200],
  ['club.example', '/v1/user', 418],
  ['localhost', '/cdn-cgi/rum', 418],
])('on %s, %s is answered with %i', async (hostname, path, status) => {
  vi.stubGlobal('location', { hostname });
  vi.stubGlobal('fetch', async () => new Response(null, { status: 418 }));
  answerMonitoringLocally();
  expect((await window.fetch(path)).status).toBe(status);
});
