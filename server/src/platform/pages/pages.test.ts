import { BOOT_ELEMENT_ID, type BootData } from '@guildhall/sdk/contract';
import { expect, test } from 'vitest';
import { fromNow, HOUR } from '../../core/clock';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { registered, startPlatform, writeBundle } from '../releases/testing/startPlatform';

const AWKWARD_TEXT = '</script><b>x "$&" $`';

async function openPage(client: TestClient, path: string) {
  const { status, headers, body } = await client.fetch(path);
  const html = String(body);
  const boot: BootData = JSON.parse(/id="guildhall-boot">(.*?)<\/script>/.exec(html)?.[1] ?? '');
  const preloads = [...html.matchAll(/<link rel="preload" as="\w+" href="([^"]*)"/g)];
  return { status, headers, html, boot, preloads: preloads.map(([, href]) => href) };
}

test('a page carries the registry, the club, the time, the user and their theme', async () => {
  const { club } = await startPlatform();
  const member = await club.signIn('member');
  await member.post('/user/profile', { bio: AWKWARD_TEXT });
  await member.post('/user/preferences', { theme: 'dark' });

  const { headers, html, boot } = await openPage(member, '/');
  expect(headers.get('cache-control')).toBe('private, no-store');
  expect(html).toContain('<html data-theme="dark"');
  expect(html).not.toContain('<b>');
  expect(boot).toEqual({
    now: club.clock.now().toISOString(),
    club: (await member.get('/club')).body,
    user: { ...Object((await member.get('/user')).body).user, bio: AWKWARD_TEXT },
    theme: 'dark',
    registry: { ...Object((await member.fetch('/registry.json')).body), userId: undefined },
    answers: {},
  });

  expect((await openPage(club.visitor(), '/')).boot.user).toBeNull();
  club.clock.set(fromNow(club.context, HOUR));
  expect((await openPage(member, '/')).boot.user).toBe('unknown');
  club.clock.set(fromNow(club.context, 31 * 24 * HOUR));
  await member.post('/auth/refresh');
  expect((await openPage(member, '/')).boot.user, 'Once its renewal was refused').toBeNull();
});

test('an access cookie that this server cannot read is refreshed, not signed out', async () => {
  const { club } = await startPlatform();
  const headers = { cookie: 'guildhall_access=MyAz.1792400000000.of-an-earlier-version' };
  expect((await club.visitor().fetch('/', { headers })).body).toContain('"user":"unknown"');
});

test("a deep link brings that page's code and answers, for those who may open it", async () => {
  const { club, team } = await startPlatform();
  const day = '/zephyr/reservations/date?date=';
  const refused = '/zephyr/tokens/holders';
  const preload = [
    `${day}{today}`,
    '/user/profile',
    refused,
    '/user/connect-discord',
    '/user/data',
    '/services/quiz/today',
    '/place/board',
  ];
  const route = { path: '/zephyr', title: 'Z', access: 'user' as const, page: 'Page', preload };
  await team.ship('zephyr', 'v1', { manifest: { routes: [route] } });
  const member = await club.signIn('member');

  await member.post('/user/profile', { bio: AWKWARD_TEXT });

  const { html, boot, preloads } = await openPage(member, '/zephyr');
  expect(boot.answers).toEqual({
    [`${day}2026-10-19`]: (await member.get(`${day}2026-10-19`)).body,
    '/user/profile': (await member.get('/user/profile')).body,
  });
  expect(html).not.toContain('<b>');
  expect(preloads).toEqual([
    '/remotes/zephyr/v1/entry.js',
    '/remotes/zephyr/v1/page.js',
    '/remotes/zephyr/v1/page.css',
    '/v1/user/data',
    '/v1/services/quiz/today',
    '/v1/place/board',
  ]);
  const integrity = (await registered(club, 'zephyr'))?.entry.integrity;
  expect(html).toContain(`entry.js" crossorigin="anonymous" integrity="${integrity}"`);
  const forVisitor = await openPage(club.visitor(), '/zephyr');
  expect([forVisitor.preloads, forVisitor.boot.answers]).toEqual([[], {}]);
  expect((await openPage(member, '/')).preloads).toEqual(['/assets/home.a1.js']);
});

test('only an admin hears of a remote that is for admins', async () => {
  const { club, team } = await startPlatform();
  const route = { path: '/admin', title: 'Admin', access: 'admin', page: 'Page' } as const;
  await team.ship('admin', 'v1', { manifest: { routes: [route] } });

  const board = await club.signIn('board');
  expect(await registered(board, 'admin')).toBeUndefined();
  expect((await openPage(board, '/admin')).html).not.toContain('/remotes/admin');
  const admin = await club.signIn('admin');
  expect((await openPage(admin, '/admin')).preloads).toContain('/remotes/admin/v1/entry.js');
});

test("a link preview shows a feature's description as text", async () => {
  const { club } = await startPlatform({
    extend(_app, context) {
      const described = { title: AWKWARD_TEXT, description: `Two\nlines ${'x'.repeat(200)}` };
      context.features = [...context.features, { describePage: async () => described }];
    },
  });
  const { html } = await openPage(club.visitor(), '/zephyr?utm=1');
  const title = '&#60;/script&#62;&#60;b&#62;x &#34;$&#38;&#34; $`';
  expect(html).toContain(`<title>${title} · `);
  expect(html).toContain(`<meta property="og:title" content="${title}">`);
  expect(html).toContain(`<meta property="og:url" content="${club.url}/zephyr">`);
  expect(html).toMatch(/"og:description" content="Two lines x{147}\.\.\."/);
});

test('an unknown page is the shell with status 404, and a missing file is never HTML', async () => {
  const { club } = await startPlatform();
  const visitor = club.visitor();
  for (const path of ['/nowhere', '/zephyr/nowhere', `${club.url}//nowhere`]) {
    expect((await openPage(visitor, path)).status).toBe(404);
  }
  for (const path of [
    '/assets/gone.js',
    '/assets/%00.js',
    '/assets/..%2Fshell.json',
    '/remotes/zephyr/bundled/gone.css',
    '/remotes/zephyr/v9/entry.js',
    '/remotes/zephyr',
    '/index.html',
    '/favicon.png',
  ]) {
    expect(await visitor.fetch(path)).toMatchObject({
      status: 404,
      body: { code: 'unknown_file' },
    });
  }
});

test.each([
  ['/people/j.doe', 200, BOOT_ELEMENT_ID],
  ['/people/node.js', 200, BOOT_ELEMENT_ID],
  ['/favicon.png', 404, BOOT_ELEMENT_ID],
  ['/100%', 400, 'This address is not valid'],
  ['/v1/releases/preview?token=spoilt', 400, 'preview link has expired or is not valid'],
  ['/v1/releases/preview', 400, 'That link did not work'],
  ['/v1/user', 401, '<a href="/">'],
])('a person who opens %s gets a page', async (path, status, text) => {
  const { club, team } = await startPlatform();
  await team.ship('people', 'v1', {
    manifest: { routes: [{ path: '/people/:name', title: 'P', access: 'visitor', page: 'Page' }] },
  });
  const accept = 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8';
  const page = await club.visitor().fetch(path, { headers: { accept } });
  expect(page.headers.get('content-type')).toBe('text/html; charset=utf-8');
  expect(page).toMatchObject({ status, body: expect.stringContaining(text) });
});

test('hashed files are compressed and immutable, and the others revalidate', async () => {
  const { club } = await startPlatform();
  const visitor = club.visitor();
  const offers = { 'gzip, br': 'br', 'gzip, br;q=0': 'gzip', identity: null };
  for (const [offer, encoding] of Object.entries(offers)) {
    const { headers, body } = await visitor.fetch('/assets/home.a1.js', {
      headers: { 'accept-encoding': offer },
    });
    expect(headers.get('content-encoding')).toBe(encoding);
    expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    expect(body).toBe('// home a1\n'.repeat(200));
  }

  const { headers } = await visitor.fetch('/sw.js');
  expect(headers.get('cache-control')).toBe('no-cache');
  expect(headers.get('content-type')).toContain('text/javascript');
  const again = { headers: { 'if-none-match': String(headers.get('etag')) } };
  expect((await visitor.fetch('/sw.js', again)).status).toBe(304);
});

test('a long page is compressed', async () => {
  const settings = { bundleDir: await writeBundle({}), clubName: 'Club '.repeat(1000) };
  const { headers, body } = await (await startClub({ settings })).visitor().fetch('/');
  expect(headers.get('content-encoding')).toBe('gzip');
  expect(body).toContain(settings.clubName);
});

test('without a build, pages say so and the API still works', async () => {
  const club = await startClub({ settings: { bundleDir: temporaryFolder() } });
  const page = await club.visitor().fetch('/');
  expect(page).toMatchObject({ status: 503, body: expect.stringContaining('npm run build') });
  expect((await club.visitor().get('/club')).status).toBe(200);
});
