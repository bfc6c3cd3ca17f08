import { expect, test } from 'vitest';
import { notify } from '../../platform/notifications/notify';
import { startPushClub } from '../../platform/notifications/testing/startPushClub';
import type { Schemas } from '../../platform/plugin/handlers';
import type { TestClient } from '../../testing/TestClient';
import { read } from '../pokebot/testPlayers';

const TYPED = {
  title: 'LAN night 🎮 </script>',
  message: 'Zoë says: "bring 100% of\nyour cables"',
};
const EVENTS_TOPIC = 3;

function deliveries(admin: TestClient, query = ''): Promise<Schemas['DeliveryList']> {
  return read(admin, `/admin/deliveries${query}`);
}

test('a broadcast reaches a device once, and decrypts to what the admin typed', async () => {
  const club = await startPushClub();
  const admin = await club.signIn('admin');
  const phone = await club.addDevice(await club.signIn('member'));

  const send = () =>
    admin.post(
      '/admin/users/notification',
      { ...TYPED, topic: 'general' },
      { 'idempotency-key': 'a' },
    );
  expect((await send()).body).toMatchObject({ success: true, inboxes: 2 });
  expect((await send()).body).toMatchObject({ success: true, inboxes: 2 });
  await club.runWorker();

  expect(phone.received).toMatchObject([TYPED]);
  expect((await admin.get('/admin/audit')).body).toMatchObject({
    entries: [{ action: 'notification.broadcast', summary: `Sent "${TYPED.title}" to all users` }],
  });
});

test('delivery results count people who muted the topic, and each outcome of a push', async () => {
  const club = await startPushClub();
  const admin = await club.signIn('admin');
  const member = await club.signIn('member');
  for (const status of [201, 410, 500]) await club.addDevice(member, { status });
  const muted = await club.signIn('member');
  const mutedPhone = await club.addDevice(muted);
  await muted.patch(`/notifications/preferences/${EVENTS_TOPIC}`, { enabled: false });

  await admin.post('/admin/users/notification', { ...TYPED, topic: 'events' });
  await club.runWorker();

  expect(mutedPhone.attempts).toEqual([]);
  const [delivery] = (await deliveries(admin)).deliveries;
  expect(delivery).toMatchObject({
    ...TYPED,
    sent_by: admin.account.username,
    to_everyone: true,
    addressed: 3,
    inboxes: 2,
    pushes: { sent: 1, pending: 1, failed: 1 },
  });
  expect(delivery?.problems.map((problem) => problem.will_retry).sort()).toEqual([false, true]);
  expect((await admin.get('/admin/push')).body).toMatchObject({
    devices: 3,
    users_with_devices: 2,
    own_devices: 0,
    pushes: { sent: 1, pending: 1, failed: 1 },
  });
});

test('a personal notification reaches its user alone, and stays out of the audit log', async () => {
  const club = await startPushClub();
  const admin = await club.signIn('admin');
  const member = await club.signIn('member');
  const [theirs, others] = [await club.addDevice(member), await club.addDevice(admin)];

  await admin.post(`/admin/users/notification/user/${member.user.id}`, TYPED);
  await club.runWorker();

  expect([theirs.received, others.received]).toMatchObject([[TYPED], []]);
  const log = await admin.get('/admin/audit');
  expect(log.body).toMatchObject({ entries: [{ subject: member.account.username }] });
  expect(String(log.bytes)).not.toContain('LAN night');
});

test('a blank text, an unknown topic and an unknown user are refused', async () => {
  const club = await startPushClub();
  const admin = await club.signIn('admin');

  for (const [field, value] of Object.entries({ title: '  ', message: '', topic: 'gossip' })) {
    expect(
      await admin.post('/admin/users/notification', { ...TYPED, [field]: value }),
    ).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(field) },
    });
  }
  expect((await admin.post('/admin/users/notification/user/999999', TYPED)).status).toBe(404);
  expect((await deliveries(admin)).deliveries).toEqual([]);
});

test('a test notification goes to the admin alone, and opens only pages of this site', async () => {
  const club = await startPushClub();
  const admin = await club.signIn('admin');
  const own = await club.addDevice(admin);
  const others = await club.addDevice(await club.signIn('member'));

  for (const url of ['/admin', '//elsewhere.example']) {
    await admin.post('/admin/send-test-notification', { ...TYPED, data: { url, test: true } });
    await club.runWorker();
  }

  expect(own.received.map(({ url }) => url)).toEqual(['/admin', '/user/inbox']);
  expect(others.received).toEqual([]);
});

test('deliveries come twenty at a time, with or without the automatic ones', async () => {
  const club = await startPushClub();
  const admin = await club.signIn('admin');
  await admin.post('/admin/users/notification', TYPED);
  for (let number = 1; number <= 20; number += 1) {
    await notify(club.context, {
      ...TYPED,
      title: `No. ${number}`,
      to: 'everyone',
      topic: 'events',
    });
  }

  const newest = await deliveries(admin);
  expect([newest.deliveries[0]?.title, newest.has_more]).toEqual(['No. 20', true]);
  const written = { deliveries: [TYPED], has_more: false };
  expect(await deliveries(admin, `?before=${newest.deliveries.at(-1)?.id}`)).toMatchObject(written);
  expect(await deliveries(admin, '?only_written=true')).toMatchObject(written);
});
