import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../core/clock';
import { answerOf } from '../../testing/answerOf';
import { openLive } from '../../testing/openLive';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';
import { pushDevices } from '../notifications/tables';
import { startPushClub } from '../notifications/testing/startPushClub';
import { MAX_SESSIONS } from './sessions';
import { sessions } from './tables';

const IPHONE = {
  'user-agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) CriOS/140.0 Safari/604.1',
};

async function sessionsOf(client: TestClient) {
  return (await answerOf('listSessions', client.get('/user/sessions'))).sessions;
}

async function idOf(client: TestClient): Promise<number | undefined> {
  return (await sessionsOf(client)).find(({ current }) => current)?.id;
}

test("lists one's own sessions by last use, in the export too, until they lapse", async () => {
  const club = await startClub();
  const laptop = await club.signIn('member');
  const phone = await club.signIn(laptop.account);
  await club.signIn('member');
  const signedInAt = club.clock.now().toISOString();
  club.clock.advance(HOUR / 4);
  await phone.post('/auth/refresh', undefined, IPHONE);

  const last_active = club.clock.now().toISOString();
  const described = { browser: 'Chrome', platform: 'iPhone', created_at: signedInAt, last_active };
  expect(await sessionsOf(laptop)).toMatchObject([
    { ...described, current: false },
    { browser: null, last_active: signedInAt, current: true },
  ]);
  expect((await laptop.get('/user/data')).body).toMatchObject({ sessions: [described, {}] });

  for (const _half of [1, 2]) {
    club.clock.advance(16 * DAY);
    await laptop.post('/auth/refresh');
  }
  expect(await sessionsOf(laptop)).toHaveLength(1);
});

test('ending a lost phone ends its access, its stream and its pushes, and nothing else', async () => {
  const club = await startPushClub();
  const laptop = await club.signIn('member');
  const [phone, tablet] = [await club.signIn(laptop.account), await club.signIn(laptop.account)];
  await club.addDevice(phone);
  const { endpoint } = (await club.addDevice(tablet)).subscription;
  const stream = await openLive(phone);

  const path = `/user/sessions/${await idOf(phone)}`;
  for (const _tap of [1, 2]) expect((await laptop.delete(path)).status).toBe(200);

  await stream.ended;
  expect([(await phone.get('/user')).status, (await tablet.get('/user')).status]).toEqual([
    401, 200,
  ]);
  expect((await laptop.get('/notifications/devices')).body).toMatchObject({
    devices: [{ endpoint }],
  });
});

test("ending all the others keeps only this one, and this browser's pushes", async () => {
  const club = await startPushClub();
  const laptop = await club.signIn('member');
  const [phone, stranger] = [await club.signIn(laptop.account), await club.signIn('member')];
  const { endpoint } = (await club.addDevice(laptop)).subscription;
  await club.addDevice(phone);
  await club.addDevice(stranger);
  // As devices are that were registered in an earlier session.
  await club.context.db.update(pushDevices).set({ sessionId: null });

  await laptop.delete('/user/sessions', { push_endpoint: endpoint });

  expect(await sessionsOf(laptop)).toMatchObject([{ current: true }]);
  expect((await phone.get('/user')).status).toBe(401);
  expect((await laptop.get('/notifications/devices')).body).toMatchObject({
    devices: [{ endpoint }],
  });
  expect((await stranger.get('/notifications/devices')).body).toMatchObject({ devices: [{}] });
});

test("someone else's session cannot be ended, and the current one ends by logging out", async () => {
  const club = await startClub();
  const [member, admin] = [await club.signIn('member'), await club.signIn('admin')];
  const path = `/user/sessions/${await idOf(member)}`;
  await admin.delete(path);
  expect((await member.delete(path)).body).toMatchObject({ code: 'current_session' });
  expect((await member.get('/user')).status).toBe(200);
});

test("logging out, or deleting the account, ends that person's streams", async () => {
  const club = await startClub();
  const [leaving, deleting] = [await club.signIn('member'), await club.signIn('member')];
  const streams = [await openLive(leaving), await openLive(deleting)];
  await leaving.post('/auth/logout');
  await deleting.delete('/user/data', { username: deleting.account.username });
  await expect(Promise.all(streams.map(({ ended }) => ended))).resolves.toHaveLength(2);
});

test('past the most that one person can hold, the longest unused session ends', async () => {
  const club = await startClub();
  const first = await club.signIn('member');
  club.clock.advance(HOUR);
  const now = club.clock.now();
  await club.context.db.insert(sessions).values(
    Array.from({ length: MAX_SESSIONS - 1 }, (_, index) => ({
      userId: first.user.id,
      refreshHash: `${index}`,
      createdAt: now,
      expiresAt: new Date(now.getTime() + 30 * DAY),
    })),
  );
  expect(await sessionsOf(await club.signIn(first.account))).toHaveLength(MAX_SESSIONS);
  expect((await first.get('/user')).status).toBe(401);
});
