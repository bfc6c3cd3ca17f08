import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MINUTE } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { openLive } from '../../testing/openLive';
import { startClub } from '../../testing/startClub';
import { notify } from '../notifications/notify';
import { publishChange } from './publishChange';
import { createStreams, STREAM_LIMITS } from './streams';

test('a committed change reaches the streams of another instance, and nothing else does', async () => {
  const club = await startClub();
  const stream = await openLive(club.visitor().on(await club.addInstance()));

  await transaction(club.context, async (tx) => {
    await publishChange(tx, 'rolled-back');
    throw new Error();
  }).catch(() => {});
  await publishChange(club.context, 'server.private');
  await publishChange(club.context, 'zephyr.events');

  await stream.hears('zephyr.events');
  expect(stream.heard).toEqual(['zephyr.events']);
});

test('a notification wakes its addressee and the admin, and nobody else', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  const clients = [member, await club.signIn('admin'), await club.signIn('board'), club.visitor()];
  const streams = await Promise.all(clients.map((client) => openLive(client)));

  await notify(club.context, { to: [member.user.id], topic: 'general', title: 'A', message: 'B' });
  await publishChange(club.context, 'last');

  for (const stream of streams) await stream.hears('last');
  expect(streams.map(({ heard }) => heard.includes('inbox'))).toEqual([true, true, false, false]);
});

test('a change can be addressed to more people than one NOTIFY can name', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  const stream = await openLive(member);
  const others = Array.from({ length: 3000 }, (_, index) => 2_000_000_000 + index);
  await publishChange(club.context, 'many', { to: [...others, member.user.id] });
  await stream.hears('many');
});

test('data reaches signed-in streams that asked, whole and in order; others hear the name', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  const asked = await openLive(member, '?data=pixels&data=other');
  const others = [await openLive(member), await openLive(club.visitor(), '?data=pixels')];

  const sent = ['red', 'two\n\nlines', 'red', 0];
  await transaction(club.context, async (tx) => {
    for (const data of sent) await publishChange(tx, 'pixels', { data });
  });

  await asked.hears('{"topic":"pixels","data":0}');
  expect(asked.heard.map((line) => JSON.parse(line).data)).toEqual(sent);
  for (const other of others) {
    await other.hears('pixels');
    expect(new Set(other.heard)).toEqual(new Set(['pixels']));
  }
  const large = publishChange(club.context, 'pixels', { data: 'é'.repeat(1000) });
  await expect(large).rejects.toThrow('over 2000 bytes');
});

test('a tab whose access has lapsed is told to renew it, not served as a visitor', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  club.clock.advance(31 * MINUTE);
  expect((await openLive(member, '?signed_in=true')).status).toBe(401);
  await member.post('/auth/refresh');
  expect((await openLive(member, '?signed_in=true')).status).toBe(200);
});

test('one account holds a limited number of streams, and a closed one frees its place', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  const open = await Promise.all(
    Array.from({ length: STREAM_LIMITS.user }, () => openLive(member)),
  );
  expect(await member.get('/live')).toMatchObject({
    status: 429,
    body: { code: 'too_many_streams', error: 'One account can hold 50 live streams.' },
  });
  expect((await openLive(await club.signIn('member'))).status).toBe(200);

  open[0]?.close();
  await expect.poll(async () => (await openLive(member)).status, { timeout: 20_000 }).toBe(200);
});

test('visitors are counted by address, and an instance has a limit of its own', async () => {
  const club = await startClub();
  const streams = createStreams(club.context, { user: 1, address: 2, instance: 4 });
  const add = (address: string, user: { id: number; isAdmin: boolean } | null = null) =>
    streams.add({ user, address, dataTopics: [] }, () => new PassThrough());

  add('hall');
  add('hall');
  expect(() => add('hall')).toThrow('One address can hold 2 live streams.');
  add('hall', { id: 1, isAdmin: false });
  add('home');
  expect(() => add('elsewhere')).toThrow('Live updates are paused.');
});

test('a client that reads nothing is cut off', async () => {
  const club = await startClub();
  const unread = new PassThrough();
  const client = { user: { id: 1, isAdmin: false }, address: 'hall', dataTopics: ['pixels'] };
  createStreams(club.context).add(client, () => unread);

  const data = 'x'.repeat(1900);
  while (!unread.destroyed) {
    await publishChange(club.context, 'pixels', { data });
    // The embedded database answers without a turn of the event loop, which the writes wait for.
    await setImmediate();
  }
  expect(unread.writableLength).toBeLessThan(2_000_000);
});
