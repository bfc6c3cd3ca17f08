import { describe, expect, test } from 'vitest';
import { GAME_NIGHT } from '../../features/zephyr/testing';
import { startClub } from '../../testing/startClub';
import type { TestResponse } from '../../testing/TestClient';
import type { Settings } from '../settings/settings';

describe('bad input gets a refusal that names its cause', () => {
  test.each([
    ['{"code":', 400, /not valid JSON/],
    ['[]', 400, /The body must be an object/],
    ['{"code":7}', 400, /code must be text/],
    ['{"code":"  "}', 400, /code cannot be empty/],
    ['{"code":"a\\u0000"}', 400, /code holds a character/],
    ['{"code":"\\ud83c"}', 400, /code holds a character/],
    [`{"code":"${'x'.repeat(501)}"}`, 400, /code can be at most 500 characters/],
    [`{"a":${'['.repeat(9000)}${']'.repeat(9000)}}`, 400, /nested too deeply/],
    [`{"code":"${'x'.repeat(70_000)}"}`, 413, /limit of 64 kB/],
  ])('case %#', async (body, status, error) => {
    const club = await startClub();
    const visitor = club.visitor();
    const headers = {
      'content-type': 'application/json',
      'x-csrf-token': await visitor.csrfToken(),
    };
    const response = await visitor.fetch('/v1/auth/refresh', { method: 'POST', headers, body });
    expect(response.status).toBe(status);
    expect(response.body).toMatchObject({
      error: expect.stringMatching(error),
      code: expect.any(String),
    });
  });
});

test('a date or a time in another form is told the right one', async () => {
  const moderator = await (await startClub()).signIn('moderator');
  const refusalOf = async (change: object) =>
    (await moderator.post('/zephyr/events', { ...GAME_NIGHT, ...change })).body;
  for (const date of ['23/10/2026', '2026-02-30', '0026-10-23']) {
    expect(await refusalOf({ date })).toHaveProperty(
      'error',
      'date must be a real date from 2000 to 2999, written as yyyy-mm-dd.',
    );
  }
  expect(await refusalOf({ startTime: '7pm' })).toHaveProperty(
    'error',
    'startTime must be written like 19:30.',
  );
});

test('an unknown call, and an address that cannot be read, answer in JSON', async () => {
  const visitor = (await startClub()).visitor();
  expect(await visitor.get('/nothing')).toMatchObject({
    status: 404,
    body: { code: 'unknown_call' },
  });
  expect((await visitor.get('/user/%E0%A4%A')).body).toHaveProperty('code', 'invalid_request');
});

test('answers carry a content security policy with no way around it', async () => {
  const { status, headers } = await (await startClub()).visitor().fetch('/healthz');
  expect(status).toBe(200);
  expect(headers.get('content-security-policy')).toContain("default-src 'self';");
  expect(headers.get('content-security-policy')).not.toContain('unsafe');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test.each([
  ['gzip, br', 'gzip'],
  ['gzip;q=0.5', 'gzip'],
  ['gzip;q=0', null],
  ['identity', null],
])('a long answer to a client that accepts %s is encoded as %s', async (accepted, encoding) => {
  const visitor = (await startClub()).visitor();
  const { headers, body } = await visitor.get('/openapi.json', { 'accept-encoding': accepted });
  expect([headers.get('content-encoding'), body]).toMatchObject([encoding, { openapi: '3.1.0' }]);
});

test('anyone can read the merged description', async () => {
  const { body } = await (await startClub()).visitor().get('/openapi.json');
  expect(Object.keys(Object(body).paths)).toEqual(
    expect.arrayContaining(['/user', '/zephyr/events']),
  );
});

describe('the rate limit', () => {
  async function statuses(count: number, send: () => Promise<TestResponse>) {
    const seen = [];
    for (let sent = 0; sent < count; sent++) seen.push((await send()).status);
    return seen;
  }

  test('stops one user, and nobody else at their address', async () => {
    const club = await startClub({ settings: { requestsPerMinute: 3 } });
    const [hasty, calm] = [await club.signIn('member'), await club.signIn('member')];
    expect(await statuses(4, () => hasty.get('/user'))).toEqual([200, 200, 200, 429]);

    const refused = await hasty.get('/user');
    expect(refused.body).toHaveProperty('code', 'too_fast');
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await calm.get('/user')).status).toBe(200);
    expect((await club.visitor().get('/club')).status).toBe(200);
  });

  test.each([
    ['/media/pokebot/avatars/25/1.png', 2],
    ['/registry.json', 10],
  ])('caps requests for %s apart from calls', async (path, allowed) => {
    const club = await startClub({ settings: { requestsPerMinute: 2 } });
    const hasty = await club.signIn('member');
    expect((await statuses(allowed + 1, () => hasty.fetch(path))).slice(-2)).toEqual([200, 429]);
    expect((await hasty.get('/user')).status).toBe(200);
  });

  test('allows a user few role syncs, and their other calls go on', async () => {
    const club = await startClub({ settings: { requestsPerMinute: 300 } });
    const [hasty, calm] = [await club.signIn('member'), await club.signIn('member')];
    const SYNC = '/user/sync-discord-roles';
    expect(await statuses(4, () => hasty.post(SYNC))).toEqual([200, 200, 200, 429]);
    expect((await hasty.get('/user')).status).toBe(200);
    expect((await calm.post(SYNC)).status).toBe(200);
  });

  test.each<[Settings['trustProxy'], number]>([
    [false, 429],
    [['loopback'], 200],
  ])(
    'with trusted proxies %j, answers a second forwarded address %i',
    async (trustProxy, status) => {
      const club = await startClub({ settings: { requestsPerMinute: 1, trustProxy } });
      const from = (address: string) => club.visitor().get('/club', { 'x-forwarded-for': address });
      expect((await statuses(21, () => from('192.0.2.1'))).slice(-2)).toEqual([200, 429]);
      expect((await from('192.0.2.2')).status).toBe(status);
    },
  );
});
