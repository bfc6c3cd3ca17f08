import { expect, it, onTestFinished } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { type DeliveryReport, diagnosePush, listDeliveryReports } from '../deliveryReports';
import { type Notice, notify } from '../notify';
import { type PushClub, startPushClub } from '../testing/startPushClub';
import { startPushService } from '../testing/startPushService';
import { postToPushService } from './postToPushService';
import { authorizePush } from './vapid';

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

it("tries again after Microsoft's throttle", async () => {
  const club = await startPushClub();
  const device = await club.addDevice(await club.signIn('member'), { status: 406 });
  await broadcast(club);
  device.answer = { status: 201 };
  club.clock.advance(MINUTE);
  await club.runWorker();
  expect(device.received).toHaveLength(1);
});

it('wakes a phone for what is addressed to its owner, unless the notice can wait', async () => {
  const club = await startPushClub();
  const member = await club.signIn('member');
  const device = await club.addDevice(member);
  const to = [member.user.id];
  for (const notice of [{}, { to }, { to, urgency: 'low' as const }]) await broadcast(club, notice);
  expect(device.attempts.map(({ urgency }) => urgency)).toEqual(['normal', 'high', 'low']);
});

it('signs one token for hours of pushes, and another before it expires', async () => {
  const club = await startPushClub();
  const device = await club.addDevice(await club.signIn('member'));
  for (const hours of [0, 1, 4, 2]) {
    club.clock.advance(hours * HOUR);
    await broadcast(club);
  }
  const tokens = device.attempts.map(({ authorization }) => authorization);
  expect(tokens.map((token) => tokens.indexOf(token))).toEqual([0, 0, 0, 3]);
});

it('shortens a push that is too large, and keeps the whole text in the inbox', async () => {
  const club = await startPushClub();
  const member = await club.signIn('member');
  const device = await club.addDevice(member);
  const message = '🎮"'.repeat(1000);
  await broadcast(club, { message });

  expect(device.received[0]?.message).toMatch(/^(🎮"){400,}(🎮)?\.\.\.$/u);
  expect((await member.get('/notifications/inbox')).body).toMatchObject({
    notifications: [{ message }],
  });
});

it('gives up on a service that stays silent, to try again later', async () => {
  const club = await startPushClub();
  const service = await startPushService();
  onTestFinished(() => service.close());
  const { subscription } = service.addDevice('silence');

  const authorization = await authorizePush(club.context, subscription.endpoint);
  const signal = AbortSignal.timeout(20);
  expect(await postToPushService(subscription, '{}', { authorization, signal })).toEqual({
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
