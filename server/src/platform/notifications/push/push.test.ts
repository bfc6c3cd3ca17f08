import { expect, it, onTestFinished } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { type DeliveryReport, listDeliveryReports } from '../deliveryReports';
import { diagnosePush } from '../diagnosePush';
import { type Notice, notify } from '../notify';
import { type PushClub, startPushClub } from '../testing/startPushClub';
import { startPushService } from '../testing/startPushService';
import { postToPushService } from './postToPushService';
import { loadVapid } from './vapid';

async function broadcast(club: PushClub, notice: Partial<Notice> = {}): Promise<void> {
  await transaction(club.context, (tx) =>
    notify(tx, { to: 'everyone', topic: 'general', title: 'LAN', message: 'Tonight', ...notice }),
  );
  await club.runWorker();
}

async function lastReport(club: PushClub): Promise<DeliveryReport | undefined> {
  return (await listDeliveryReports(club.context, { limit: 1 }))[0];
}

it('delivers at 201, deletes the device at 410, and keeps it and retries at 500', async () => {
  const club = await startPushClub();
  const member = await club.signIn('member');
  const working = await club.addDevice(member);
  const gone = await club.addDevice(member, { status: 410 });
  const failing = await club.addDevice(member, { status: 500 });

  await broadcast(club, { url: '/zephyr/events/1' });
  const push = {
    id: expect.any(Number),
    title: 'LAN',
    message: 'Tonight',
    url: '/zephyr/events/1',
  };
  expect(working.received).toEqual([push]);
  expect((await member.get('/notifications/devices')).body).toMatchObject({
    devices: [
      { endpoint: working.subscription.endpoint, last_used: club.clock.now().toISOString() },
      { endpoint: failing.subscription.endpoint, last_used: null },
    ],
  });
  expect(await lastReport(club)).toMatchObject({
    pushes: { sent: 1, pending: 1, failed: 1 },
    problems: [
      { reason: expect.stringContaining('410'), willRetry: false },
      { reason: expect.stringContaining('500'), willRetry: true },
    ],
  });

  failing.answer = { status: 201 };
  club.clock.advance(MINUTE);
  await club.runWorker();
  expect(failing.received).toEqual([push]);
  expect([working, gone, failing].map(({ attempts }) => attempts.length)).toEqual([1, 1, 2]);
  expect(await diagnosePush(club.context, member.user.id)).toMatchObject({
    devices: 2,
    usersWithDevices: 1,
    pushes: { sent: 2, pending: 0, failed: 1 },
  });

  const { public_key } = Object((await member.get('/notifications/public-key')).body);
  expect(working.attempts[0]?.authorization).toMatch(new RegExp(`^vapid t=.+, k=${public_key}$`));
});

it('waits as long as Retry-After says, in seconds or as a date, and not after a refusal', async () => {
  const club = await startPushClub();
  const member = await club.signIn('member');
  const inAnHour = new Date(club.clock.now().getTime() + HOUR).toUTCString();
  const devices = [
    await club.addDevice(member, { status: 429, headers: { 'Retry-After': '3600' } }),
    await club.addDevice(member, { status: 503, headers: { 'Retry-After': inAnHour } }),
    await club.addDevice(member, { status: 403 }),
  ];
  await broadcast(club);

  club.clock.advance(HOUR - SECOND);
  await club.runWorker();
  expect(devices.map(({ attempts }) => attempts.length)).toEqual([1, 1, 1]);

  club.clock.advance(SECOND);
  await club.runWorker();
  expect(devices.map(({ attempts }) => attempts.length)).toEqual([2, 2, 1]);
});

it('shortens a push that is too large, and keeps the whole text in the inbox', async () => {
  const club = await startPushClub();
  const member = await club.signIn('member');
  const device = await club.addDevice(member);
  const message = '🎮"'.repeat(1000);
  await broadcast(club, { message });

  expect(device.received[0]?.message).toMatch(/^(🎮"){600,}(🎮)?\.\.\.$/u);
  expect((await member.get('/notifications/inbox')).body).toMatchObject({
    notifications: [{ message }],
  });
});

it('gives up on a service that stays silent, to try again later', async () => {
  const club = await startPushClub();
  const service = await startPushService();
  onTestFinished(() => service.close());
  const { subscription } = service.addDevice('silence');

  const vapid = await loadVapid(club.context);
  expect(await postToPushService(subscription, '{}', vapid, AbortSignal.timeout(20))).toEqual({
    kind: 'unavailable',
    reason: 'The push service did not answer in time.',
  });
});

it('never hands a queued push to the next user of a shared browser', async () => {
  const club = await startPushClub();
  const [first, next] = [await club.signIn('member'), await club.signIn('member')];
  const device = await club.addDevice(first, { status: 500 });
  await broadcast(club, { to: [first.user.id] });

  await next.post('/notifications/devices', device.subscription);
  device.answer = { status: 201 };
  club.clock.advance(MINUTE);
  await club.runWorker();

  expect(device.received).toEqual([]);
  expect((await first.get('/notifications/devices')).body).toEqual({ devices: [] });
});
