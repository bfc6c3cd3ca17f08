import { expect, test } from 'vitest';
import { DAY, fromNow } from '../../core/clock';
import type { Files } from './builds/files';
import { sizeOf, toUpload } from './builds/files';
import { issueReleaseToken } from './publisher';
import { releaseFiles } from './tables';
import { fakeBuild } from './testing/fakeBuild';
import { Publisher, SERVER_TOKEN } from './testing/Publisher';
import { registered, startPlatform } from './testing/startPlatform';

const TEN_MB = 10 * 1024 * 1024;

test('a published release is served by every instance, and is not live', async () => {
  const { club, team } = await startPlatform();
  const published = await team.publish('zephyr', fakeBuild('zephyr', 'v1'));
  expect(published.body).toMatchObject({ version: 'v1', isNew: true, problems: [] });

  const elsewhere = club.visitor().on(await club.addInstance());
  const file = await elsewhere.fetch('/remotes/zephyr/v1/page.js');
  expect(file.body).toBe('// page of zephyr v1');
  expect(file.headers.get('cache-control')).toContain('immutable');
  expect((await registered(club, 'zephyr'))?.version).toBe('bundled');
});

test("a version's files never change", async () => {
  const { club, team } = await startPlatform();
  await team.publish('zephyr', fakeBuild('zephyr', 'v1'));
  expect((await team.publish('zephyr', fakeBuild('zephyr', 'v1'))).body).toMatchObject({
    isNew: false,
  });

  const other = fakeBuild('zephyr', 'v1', { files: { 'page.js': '// other' } });
  expect((await team.publish('zephyr', other)).body).toMatchObject({ code: 'version_taken' });
  const file = await club.visitor().fetch('/remotes/zephyr/v1/page.js');
  expect(file.body).toBe('// page of zephyr v1');
});

test('a release of exactly the stated size and number of files is accepted', async () => {
  const { team } = await startPlatform();
  const longNames = Array.from({ length: 494 }, (_, index) => `${index}.txt`.padStart(200, 'a'));
  const small = Object.fromEntries(longNames.map((path) => [path, 'x']));
  const build = (bytes: number) =>
    fakeBuild('zephyr', 'v1', { files: { ...small, 'big.js': 'x'.repeat(bytes) } });
  const files = build(TEN_MB - (sizeOf(build(10_000_000)) - 10_000_000));
  expect([files.size, sizeOf(files)]).toEqual([500, TEN_MB]);
  expect((await team.publish('zephyr', files)).body).toMatchObject({ isNew: true, size: TEN_MB });
});

test('two builds share a container name only if they share their code', async () => {
  const { team } = await startPlatform();
  const release = { container: 'shared' };
  await team.publish('zephyr', fakeBuild('zephyr', 'v1', { release }));
  const twin = await team.publish('zephyr', fakeBuild('zephyr', 'v2', { release }));
  expect(twin).toMatchObject({ status: 409, body: { code: 'container_taken' } });

  const sameCode = fakeBuild('zephyr', 'v1', { release: { ...release, version: 'v3' }, api: {} });
  expect((await team.publish('zephyr', sameCode)).status).toBe(200);
  expect(await team.versions('zephyr')).toEqual(['v3', 'v1', 'bundled']);
});

test('a bad upload is refused by name, and leaves nothing behind', async () => {
  const { club, team } = await startPlatform();
  await registered(club, 'zephyr');
  const filesBefore = await club.context.db.$count(releaseFiles);
  const withFile = (path: string, text = 'x') =>
    fakeBuild('zephyr', 'v1', { files: { [path]: text } });
  const without = (path: string) => new Map([...withFile('a.js')].filter(([key]) => key !== path));
  const outsideRoute = { path: '/pokebot/x', title: 'X', access: 'user' } as const;

  const uploads: [Files, number, string][] = [
    [withFile('../../pokebot/entry.js'), 400, '"../../pokebot/entry.js" is not a plain path'],
    [withFile('/entry.js'), 400, 'not a plain path'],
    [withFile('a\\..\\b.js'), 400, 'not a plain path'],
    [withFile('index.html'), 400, 'index.html is not a kind of file'],
    [withFile('run.sh'), 400, 'run.sh is not a kind of file'],
    [withFile('openapi.json', '{"paths":'), 400, 'openapi.json is not valid JSON'],
    [withFile('openapi.json', '"\\u0000"'), 400, 'openapi.json is not valid JSON'],
    [withFile('big.js', 'x'.repeat(TEN_MB)), 413, 'a release may be 10240 kB'],
    [withFile('openapi.json', 'null'), 400, 'openapi.json is not an OpenAPI description'],
    [without('page.js'), 400, 'page.js is missing'],
    [without('release.json'), 400, 'release.json is missing'],
    [withFile('a.js').set('page.js', Buffer.from('// pa')), 400, 'page.js was cut short'],
    [withFile('a.js').set('b.js', Buffer.from('')), 400, 'b.js is not one of the files'],
    [fakeBuild('zephyr', '../v1'), 400, 'release.json is not valid at "version"'],
    [fakeBuild('zephyr', 'v1', { manifest: { routes: [] } }), 400, 'remote.json/routes'],
    [fakeBuild('zephyr', 'v1', { manifest: { routes: [outsideRoute] } }), 400, 'outside the base'],
    [fakeBuild('pokebot', 'v1'), 400, 'a build of pokebot, not of zephyr'],
  ];
  for (const [files, status, error] of uploads) {
    expect(await team.publish('zephyr', files)).toMatchObject({
      status,
      body: { error: expect.stringContaining(error) },
    });
  }
  const cutOff = await club.visitor().fetch('/v1/releases/zephyr/versions', {
    method: 'POST',
    headers: { authorization: `Bearer ${SERVER_TOKEN}`, 'content-type': 'application/json' },
    body: JSON.stringify(toUpload(withFile('a.js'))).slice(0, 300),
  });
  expect(cutOff.status).toBe(400);

  expect(await team.versions('zephyr')).toEqual(['bundled']);
  expect(await club.context.db.$count(releaseFiles)).toBe(filesBefore);
});

test("a remote's token is good for that remote only, until it is replaced", async () => {
  const { club } = await startPlatform();
  const team = new Publisher(club.url, await issueReleaseToken(club.context, 'zephyr'));
  expect((await team.ship('zephyr', 'v1')).status).toBe(200);
  expect((await team.call('', undefined, 'GET')).body).toMatchObject({
    remotes: [{ name: 'zephyr', releases: [{ publishedBy: 'the zephyr token' }, {}] }],
  });
  for (const action of ['versions', 'promote', 'rollback', 'unpin', 'previews']) {
    expect((await team.call(`/pokebot/${action}`, { version: 'bundled' })).status).toBe(403);
  }

  await issueReleaseToken(club.context, 'zephyr');
  expect((await team.call('/zephyr/rollback')).status).toBe(401);
  expect((await new Publisher(club.url, 'a-guess').call('/zephyr/rollback')).status).toBe(401);
  await expect(issueReleaseToken(club.context, 'Not A Name')).rejects.toThrow('cannot name');
});

test('pruning keeps the ten newest, those in use, and those live in the last two weeks', async () => {
  const { club, team } = await startPlatform();
  await team.publish('zephyr', fakeBuild('zephyr', 'never-live'));
  for (const version of ['replaced', 'fallback', 'live']) await team.ship('zephyr', version);
  const newest = Array.from({ length: 10 }, (_, index) => `draft-${10 - index}`);
  for (const version of newest.toReversed()) {
    await team.publish('zephyr', fakeBuild('zephyr', version));
  }
  const kept = [...newest, 'live', 'fallback', 'replaced', 'bundled'];
  expect(await team.versions('zephyr')).toEqual(kept);

  club.clock.set(fromNow(club.context, 15 * DAY));
  await team.publish('pokebot', fakeBuild('pokebot', 'v1'));
  expect(await team.versions('zephyr')).toEqual([...newest, 'live', 'fallback', 'bundled']);
  expect((await club.visitor().fetch('/remotes/zephyr/replaced/page.js')).status).toBe(404);
});
