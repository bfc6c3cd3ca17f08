import { like } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { description } from '../../core/http/description';
import { auditEntries } from '../audit/tables';
import { checkLiveReleases } from './checkLiveReleases';
import { fakeBuild, fakeShell } from './testing/fakeBuild';
import { Publisher } from './testing/Publisher';
import { registered, startPlatform, writeBundle } from './testing/startPlatform';

test('promote and roll back are live at once on every instance, and are audited', async () => {
  const { club, team } = await startPlatform();
  const other = await club.addInstance();
  const admin = await club.signIn('admin');
  expect((await team.ship('zephyr', 'v1')).body).toEqual({ previous: 'bundled', live: 'v1' });
  await team.ship('zephyr', 'v2');
  expect(await registered(other, 'zephyr')).toMatchObject({
    version: 'v2',
    baseUrl: '/remotes/zephyr/v2/',
    fallback: { version: 'v1' },
  });
  expect((await registered(other, 'pokebot'))?.version).toBe('bundled');

  expect((await admin.post('/releases/zephyr/rollback')).body).toMatchObject({ live: 'v1' });
  expect((await team.call('/zephyr/rollback')).body).toMatchObject({ live: 'bundled' });
  expect((await team.call('/zephyr/rollback')).body).toMatchObject({ code: 'no_earlier_release' });
  expect((await registered(other, 'zephyr'))?.version).toBe('bundled');

  const log = await club.context.db
    .select()
    .from(auditEntries)
    .where(like(auditEntries.action, 'release.%'))
    .orderBy(auditEntries.id);
  expect(log.map((entry) => [entry.actorId ?? entry.actorLabel, entry.summary])).toEqual([
    ['the server token', 'Published zephyr v1.'],
    ['the server token', 'Promoted zephyr v1.'],
    ['the server token', 'Published zephyr v2.'],
    ['the server token', 'Promoted zephyr v2.'],
    [admin.user.id, 'Rolled zephyr back to v1.'],
    ['the server token', 'Rolled zephyr back to bundled.'],
  ]);
});

test('changes that race from two instances take turns', async () => {
  const { club, team } = await startPlatform();
  const elsewhere = new Publisher((await club.addInstance()).url);
  await team.ship('zephyr', 'v1');
  await team.ship('zephyr', 'v2');
  const rollbacks = await Promise.all(
    [team, elsewhere].map((each) => each.call('/zephyr/rollback?from=v2')),
  );
  expect(rollbacks.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await registered(club, 'zephyr'))?.version).toBe('v1');

  const rivals = await Promise.all([
    team.ship('polls', 'v1'),
    elsewhere.ship('votes', 'v1', {
      manifest: { basePath: '/polls', routes: [{ path: '/polls', title: 'X', access: 'user' }] },
    }),
  ]);
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);
});

describe('after an upgrade', () => {
  const upgraded = async (react?: string) => ({
    bundleDir: await writeBundle(
      { zephyr: fakeBuild('zephyr', 'upgraded'), pokebot: fakeBuild('pokebot', 'upgraded') },
      fakeShell('b2', react),
    ),
  });

  test("a remote follows the bundled build, unless its team's choice pins it", async () => {
    const { club, team } = await startPlatform();
    await team.ship('zephyr', 'v1');
    const next = await club.addInstance(await upgraded());
    expect((await registered(next, 'zephyr'))?.version).toBe('v1');
    expect(await registered(next, 'pokebot')).toMatchObject({
      version: 'upgraded',
      fallback: { version: 'bundled' },
    });

    const teamAfter = new Publisher(next.url);
    expect((await teamAfter.call('/zephyr/unpin')).body).toMatchObject({ live: 'upgraded' });
    await teamAfter.call('/pokebot/rollback');
    const restarted = await club.addInstance(await upgraded());
    expect((await registered(restarted, 'zephyr'))?.version).toBe('upgraded');
    expect((await registered(restarted, 'pokebot'))?.version).toBe('bundled');
  });

  test('an old tab still gets the files of the old shell and the old remotes', async () => {
    const { club } = await startPlatform();
    const tab = club.visitor();
    await tab.fetch('/');
    const later = tab.on(await club.addInstance(await upgraded()));
    await later.fetch('/');
    const page = await later.fetch('/remotes/zephyr/bundled/page.js');
    expect(page.body).toBe('// page of zephyr bundled');
    expect((await later.fetch('/assets/home.a1.js')).body).toContain('// home a1');
  });

  test('a pinned release that no longer fits yields to the bundled build', async () => {
    const { club, team } = await startPlatform();
    await team.ship('zephyr', 'v1');
    expect(await checkLiveReleases(club.context)).toEqual([]);

    const next = await club.addInstance(await upgraded('20.0.0'));
    const zephyr = await registered(next, 'zephyr');
    expect(zephyr?.version).toBe('upgraded');
    expect(zephyr?.fallback).toBeUndefined();
    expect(await checkLiveReleases(next.context)).toEqual([
      {
        problem: expect.stringMatching(/^zephyr v1 no longer fits.*react \^19.0.0.*20.0.0/),
        remedy: expect.stringContaining('unpin zephyr'),
      },
    ]);
  });
});

test('a remote that was never bundled appears when promoted, and goes when unpinned', async () => {
  const { club, team } = await startPlatform();
  await team.publish('polls', fakeBuild('polls', 'v1'));
  expect(await registered(club, 'polls')).toBeUndefined();
  await team.call('/polls/promote', { version: 'v1' });
  expect((await club.visitor().fetch('/polls')).status).toBe(200);
  expect((await team.call('/polls/unpin')).body).toEqual({ previous: 'v1', live: null });
  expect((await club.visitor().fetch('/polls')).status).toBe(404);
});

test('the gate refuses what the shell or the server cannot honour, and says what', async () => {
  const { club, team } = await startPlatform();
  const answer = { properties: { user: { properties: { shoe_size: {} } } } };
  const readsShoeSize = {
    responses: { 200: { content: { 'application/json': { schema: answer } } } },
  };
  const pokebotRoute = { path: '/pokebot/x', title: 'X', access: 'user' } as const;
  const misfits: [Parameters<typeof fakeBuild>[2], string][] = [
    [{ api: { paths: { '/zephyr/polls': { get: {} } } } }, 'no operation GET /zephyr/polls'],
    [{ api: { paths: { '/user': { get: readsShoeSize } } } }, 'field "user.shoe_size" does not'],
    [{ api: { paths: { '/user': { $ref: 'shell.yaml' } } } }, 'openapi.json cannot be read'],
    [{ manifest: { contract: '1.99' } }, 'needs contract ^1.99'],
    [{ release: { contract: '2.0.0' } }, 'needs contract 2.x'],
    [{ release: { shared: { react: '^20.0.0' } } }, 'react ^20.0.0, and the shell provides 19.3.0'],
    [{ release: { shared: { vue: '^3.0.0' } } }, 'the shell provides none'],
    [{ manifest: { basePath: '/pokebot', routes: [pokebotRoute] } }, '"pokebot" over the routes'],
  ];
  for (const [index, [changes, error]] of misfits.entries()) {
    expect(await team.ship('zephyr', `v${index}`, changes)).toMatchObject({
      status: 409,
      body: { code: 'gate', error: expect.stringContaining(error) },
    });
  }
  expect((await team.call('/zephyr/promote', { version: 'typo' })).status).toBe(404);
  expect((await registered(club, 'zephyr'))?.version).toBe('bundled');

  expect((await team.ship('zephyr', 'whole-api', { api: description })).body).toEqual({
    previous: 'bundled',
    live: 'whole-api',
  });
});
