import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { HOUR } from '../../core/clock';
import type { SignedIn } from '../../testing/launchClub';
import type { TestClient } from '../../testing/TestClient';
import { users } from '../accounts/tables';
import { fakeBuild } from '../releases/testing/fakeBuild';
import { registered, startPlatform } from '../releases/testing/startPlatform';
import { startService } from '../services/testing/startService';

const error = { kind: 'uncaught', message: 'TypeError', frames: [] };

function fail(client: TestClient, version = 'v2'): Promise<unknown> {
  return client.post('/releases/reports', { remote: 'zephyr', version, error });
}

/** A club with some members, to which Zephyr `v2` has been published. */
async function startTrial(size: number) {
  const { club, team } = await startPlatform();
  await team.publish('zephyr', fakeBuild('zephyr', 'v2'));
  const members: SignedIn[] = [];
  while (members.length < size) members.push(await club.signIn('member'));

  async function on(version: string, instance: { url: string } = club): Promise<SignedIn[]> {
    const given = await Promise.all(members.map((each) => registered(each.on(instance), 'zephyr')));
    return members.filter((_, index) => given[index]?.version === version);
  }
  const promote = (percent?: number, version = 'v2') =>
    team.call('/zephyr/promote', { version, percent });

  /** Each club draws its own sides, so this finds the lowest share that has so many members. */
  async function promoteTo(count: number): Promise<SignedIn[]> {
    let [low, high] = [1, 100];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      await promote(middle);
      if ((await on('v2')).length >= count) high = middle;
      else low = middle + 1;
    }
    await promote(low);
    return on('v2');
  }
  return { club, team, members, on, promote, promoteTo };
}

test('each user keeps their side, a higher share only adds people, and visitors wait', async () => {
  const { club, members, on, promote, promoteTo } = await startTrial(10);
  const first = await promoteTo(2);
  expect(first.length).toBeLessThan(members.length);
  expect(await on('v2', await club.addInstance())).toEqual(first);
  expect(await promoteTo(6)).toEqual(expect.arrayContaining(first));

  await promote(100);
  club.clock.advance(HOUR);
  expect(await on('v2'), 'With sessions that await a refresh').toEqual(members);
  expect((await registered(club, 'zephyr'))?.version).toBe('bundled');
  expect((await promote()).body).toEqual({ previous: 'bundled', live: 'v2' });
  expect((await registered(club, 'zephyr'))?.version).toBe('v2');
});

test('a broken partial release halts, and the admins and the team are told once', async () => {
  const { club, team, members, on, promoteTo } = await startTrial(8);
  const admin = await club.signIn('admin');
  const appointed = await club.signIn('member');
  await club.context.db
    .update(users)
    .set({ isAppointed: true })
    .where(eq(users.id, appointed.user.id));
  const part = await promoteTo(3);
  const service = await startService(club, 'zephyr');
  expect((await registered(part[0] ?? club, 'zephyr'))?.fallback?.version).toBe('bundled');

  await Promise.all(part.map((member) => fail(member)));
  expect(await on('bundled')).toEqual(members);
  const { partial, releases } = await team.remote('zephyr');
  expect(partial).toMatchObject({ version: 'v2', isRunning: false });
  expect(releases[0]?.haltReason).toMatch(/^It failed for \d of its \d users\.$/);

  await club.runWorker();
  expect(service.received.map(({ url }) => url)).toEqual(['/api/guildhall/halts']);
  for (const told of [admin, appointed]) {
    expect(Object((await told.get('/user/data')).body).inbox).toMatchObject([
      { title: 'A release of zephyr has halted' },
    ]);
  }
  expect(JSON.stringify((await admin.get('/admin/audit')).body)).toContain('Halted zephyr v2.');
});

test('failures to load halt it too, but time-outs do not', async () => {
  const { members, on, promote } = await startTrial(3);
  await promote(100);
  for (const [kind, left] of [
    ['timeout', 3],
    ['load', 0],
  ] as const) {
    const failure = { remote: 'zephyr', version: 'v2', kind, message: '' };
    for (const member of members) await member.post('/releases/failures', failure);
    expect(await on('v2')).toHaveLength(left);
  }
});

test('two users, visitors and users of the other side cannot halt it, however they try', async () => {
  const { club, on, promoteTo } = await startTrial(8);
  const part = await promoteTo(2);
  const reporters = [...part.slice(0, 2), ...(await on('bundled')), club.visitor(), club.visitor()];
  for (const client of [...reporters, ...reporters]) await fail(client);
  expect(await on('v2')).toEqual(part);
});

test('it goes on while the live release fails as often', async () => {
  const { members, on, promote } = await startTrial(5);
  for (const member of members) await fail(member, 'bundled');
  await promote(100);
  for (const member of members) await fail(member);
  expect(await on('v2')).toEqual(members);
});

test('reports never change a full release', async () => {
  const { members, on, promote } = await startTrial(5);
  await promote(100);
  await promote();
  for (const member of members) await fail(member);
  expect(await on('v2')).toEqual(members);
});

test('a halted release that is given again is judged afresh', async () => {
  const { club, members, on, promote } = await startTrial(3);
  await promote(100);
  for (const member of members) await fail(member);
  club.clock.advance(1000);
  await promote(100);
  for (const member of members.slice(0, 2)) await fail(member);
  expect(await on('v2')).toEqual(members);
});

test('a rollback or another release withdraws it, and leaves the live one', async () => {
  const { team, members, on, promote } = await startTrial(1);
  await team.publish('zephyr', fakeBuild('zephyr', 'v3'));
  await promote(100);
  expect((await promote(100, 'v3')).body).toMatchObject({ live: 'bundled', withdrawn: 'v2' });
  expect((await team.call('/zephyr/rollback')).body).toMatchObject({
    live: 'bundled',
    withdrawn: 'v3',
  });
  expect(await on('bundled')).toEqual(members);

  const refusals = [await promote(0), await promote(101), await promote(10, 'bundled')];
  expect(refusals.map(({ status }) => status)).toEqual([400, 400, 409]);
});
