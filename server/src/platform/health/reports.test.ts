import { expect, test } from 'vitest';
import { DAY } from '../../core/clock';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';
import type { Schemas } from '../plugin/handlers';
import { fakeBuild } from '../releases/testing/fakeBuild';
import { registered, startPlatform, writeBundle } from '../releases/testing/startPlatform';
import { MAX_GROUPS, MAX_VISITOR_GROUPS } from './errors';

/** Columns 1 to 10 of `page.js` are line 1 of `src/Page.tsx`, and the rest are line 5. */
const MAP = { version: 3, names: [], sources: ['./src/Page.tsx'], mappings: 'AAAA,UAIE' };
const files = {
  'page.js': 'throw Error("No seat for " + name)',
  'page.js.map': JSON.stringify(MAP),
};

/** A club whose live Zephyr is `v2`, which has a source map. */
async function startReporting(options?: Parameters<typeof startPlatform>[0]) {
  const { club, team } = await startPlatform(options);
  await team.ship('zephyr', 'v2', { files });
  return {
    club,
    team,
    report: (client: TestClient, body: object) =>
      client.post('/releases/reports', { remote: 'zephyr', version: 'v2', ...body }),
    health: async (): Promise<Record<'release' | 'before', Schemas['ReleaseHealth']>> =>
      Object((await team.call('/zephyr/health', undefined, 'GET')).body),
  };
}

function thrown(message: string, column = 1, file = 'page.js', line = 1): object {
  return { error: { kind: 'uncaught', message, frames: [{ file, line, column }] } };
}

test('reports are counted, leave the release live, and keep it from being a fallback', async () => {
  const { club, team } = await startPlatform();
  await team.ship('zephyr', 'good');
  await team.ship('zephyr', 'bad');
  const report = (version: string, kind: string, message: string) =>
    club.visitor().post('/releases/failures', { remote: 'zephyr', version, kind, message });
  await report('bad', 'crash', 'first');
  await report('bad', 'crash', 'second');
  await report('good', 'timeout', 'a slow train');
  expect((await report('unknown', 'crash', '')).status).toBe(404);

  const zephyr = await team.remote('zephyr');
  expect(zephyr).toMatchObject({ name: 'zephyr', live: 'bad', rollbackTo: 'good' });
  expect(zephyr.releases[0]?.failures).toMatchObject([
    { kind: 'crash', count: 2, message: 'second' },
  ]);

  await team.ship('zephyr', 'attempted-fix');
  expect((await registered(club, 'zephyr'))?.fallback?.version).toBe('good');
});

test('errors are grouped by their line in the source, and keep nothing personal', async () => {
  const { club, report, health } = await startReporting();
  const member = await club.signIn('member');
  await report(member, thrown('Error: No seat for Marigold (gold@club.example, 0612345678)', 12));
  await report(member, thrown('Error: No seat for Basil', 20));
  await report(member, thrown('TypeError: Failed to fetch https://club.example/?code=secret'));
  await report(member, thrown('Error: No seat', 1, 'Marigold.js'));

  const { errors, errorCount } = (await health()).release;
  expect(errorCount).toBe(4);
  expect(errors[0]).toMatchObject({ count: 2, stack: ['src/Page.tsx:5:3'] });
  expect(errors.map(({ message }) => message).sort()).toEqual([
    'Error: No seat',
    'Error: No seat for … (…)',
    'TypeError: Failed to fetch …',
  ]);
  expect(JSON.stringify(errors)).not.toContain('Marigold');
});

test('a release is compared with the one that it replaced', async () => {
  const { club, report, health } = await startReporting();
  const visitor = club.visitor();
  await report(visitor, {
    version: 'bundled',
    isNewVisit: true,
    vital: { name: 'CLS', value: 0.0123 },
  });
  for (const value of [9000, 1000, 2040, 1500]) {
    await report(visitor, { isNewVisit: true, vital: { name: 'LCP', value } });
  }
  expect(await health()).toMatchObject({
    release: {
      version: 'v2',
      visits: 4,
      users: 0,
      vitals: [{ name: 'LCP', p75: 2000, samples: 4 }],
    },
    before: { version: 'bundled', visits: 1, vitals: [{ name: 'CLS', p75: 0.012 }] },
  });
});

test('source maps are served to nobody, from a published or a bundled release', async () => {
  const bundleDir = await writeBundle({ zephyr: fakeBuild('zephyr', 'v2', { files }) });
  for (const club of [
    (await startReporting()).club,
    await startClub({ settings: { bundleDir } }),
  ]) {
    const admin = await club.signIn('admin');
    expect((await admin.fetch('/remotes/zephyr/v2/page.js')).status).toBe(200);
    expect((await admin.fetch('/remotes/zephyr/v2/page.js.map')).status).toBe(404);
  }
});

test('a broken source map leaves the places as they were built', async () => {
  const { club, team, report, health } = await startReporting();
  await team.ship('zephyr', 'v3', { files: { 'page.js.map': '{"mappings":' } });
  await report(club.visitor(), { version: 'v3', ...thrown('Error', 7) });
  expect((await health()).release.errors).toMatchObject([{ stack: ['page.js:1:7'] }]);
});

test('groups are limited, and visitors leave room for what members meet', async () => {
  const { club, report, health } = await startReporting();
  const flood = (client: TestClient, first: number) =>
    Promise.all(
      Array.from({ length: 30 }, (_, index) =>
        report(client, thrown('Error', 1, 'entry.js', first + index)),
      ),
    );
  await flood(club.visitor(), 1);
  expect((await health()).release.errors).toHaveLength(MAX_VISITOR_GROUPS + 1);
  await flood(await club.signIn('member'), 100);
  const { errors, errorCount } = (await health()).release;
  expect([errors.length, errorCount, errors[0]?.message]).toEqual([MAX_GROUPS, 60, 'Other errors']);
});

test("reports have a rate of their own, which leaves a member's calls alone", async () => {
  const { club, report } = await startReporting();
  const limited = await club.addInstance({ requestsPerMinute: 40 });
  const member = (await club.signIn('member')).on(limited);
  const statuses = [];
  for (let sent = 0; sent < 3; sent++) statuses.push((await report(member, {})).status);
  expect([...statuses, (await member.get('/user')).status]).toEqual([200, 200, 429, 200]);
});

test('a user counts once, is told so in their export, and is forgotten', async () => {
  const { club, report, health } = await startReporting();
  const [leaver, stayer] = [await club.signIn('member'), await club.signIn('member')];
  for (const body of [thrown('Error'), {}]) await report(leaver, body);
  await report(stayer, {});
  expect((await health()).release).toMatchObject({ users: 2, failingUsers: 1 });
  expect((await leaver.get('/user/data')).body).toMatchObject({
    app_versions_run: [{ app: 'zephyr', version: 'v2', failed: true }],
  });

  await leaver.delete('/user/data', { username: leaver.user.username });
  expect((await health()).release).toMatchObject({ users: 1, failingUsers: 0 });
  club.clock.advance(31 * DAY);
  await club.runWorker();
  expect((await health()).release).toMatchObject({ users: 0, errorCount: 1 });
});
