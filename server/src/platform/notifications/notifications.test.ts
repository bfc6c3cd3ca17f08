import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { startClub } from '../../testing/startClub';
import type { Context } from '../plugin/context';
import { listDeliveryReports } from './deliveryReports';
import { type Notice, notify } from './notify';
import { startPushClub } from './testing/startPushClub';

function send(context: Context, notice: Partial<Notice> = {}): Promise<number | null> {
  return transaction(context, (tx) =>
    notify(tx, { to: 'everyone', topic: 'events', title: 'LAN', message: 'Tonight', ...notice }),
  );
}

describe('a notification', () => {
  it('is queued and pushed once, though two instances race', async () => {
    const club = await startPushClub();
    const instances = [club, await club.addInstance()];
    const member = await club.signIn('member');
    const device = await club.addDevice(member);

    const ids = await Promise.all(
      instances.map(({ context }) => send(context, { dedupeKey: 'k' })),
    );
    await Promise.all(instances.map((instance) => instance.runWorker()));

    expect(ids.filter((id) => id !== null)).toHaveLength(1);
    expect(device.attempts).toHaveLength(1);
    expect((await member.get('/notifications/inbox/unread')).body).toEqual({ unread: 1 });
  });

  it('skips those who turned its topic off, until they turn it on again', async () => {
    const club = await startPushClub();
    const [quiet, other] = [await club.signIn('member'), await club.signIn('member')];
    const device = await club.addDevice(quiet);

    await quiet.patch('/notifications/preferences/3', { enabled: false });
    expect((await quiet.get('/notifications/preferences')).body).toMatchObject({
      preferences: [true, true, false, true, true].map((enabled) => ({ enabled })),
    });
    await send(club.context, { title: 'Muted' });
    await send(club.context, { title: 'Other topic', topic: 'pokebot' });
    await quiet.patch('/notifications/preferences/3', { enabled: true });
    await send(club.context, { title: 'On again' });
    await club.runWorker();

    expect(device.received.map(({ title }) => title).sort()).toEqual(['On again', 'Other topic']);
    expect((await quiet.get('/notifications/inbox/unread')).body).toEqual({ unread: 2 });
    expect((await other.get('/notifications/inbox/unread')).body).toEqual({ unread: 3 });
    expect((await quiet.patch('/notifications/preferences/6', { enabled: true })).status).toBe(404);
  });

  it('reaches 10,000 inboxes and devices', async () => {
    const { context } = await startClub();
    await context.db.execute(sql`
      with added as (
        insert into users (discord_id, fingerprint, username, created_at)
        select n, n, n, '2026-01-01' from generate_series(1, 10000) n returning id
      )
      insert into push_devices (user_id, endpoint, p256dh, auth, created_at)
      select id, id, '', '', '2026-01-01' from added
    `);
    await send(context);
    expect(await listDeliveryReports(context, { limit: 1 })).toMatchObject([
      { addressed: 10_000, inboxes: 10_000, read: 0, pushes: { pending: 10_000 } },
    ]);
  });
});

describe('the inbox', () => {
  it('pages newest first, is read up to what was seen, and forgets after 90 days', async () => {
    const club = await startClub();
    const [member, other] = [await club.signIn('member'), await club.signIn('member')];
    const ids: (number | null)[] = [];
    for (let number = 1; number <= 22; number++) {
      ids.push(await send(club.context, { title: `${number}` }));
    }

    const { body: firstPage } = await member.get('/notifications/inbox');
    expect(firstPage).toHaveProperty('notifications.length', 20);
    expect(firstPage).toHaveProperty('notifications.0.title', '22');
    expect(firstPage).toHaveProperty('has_more', true);

    await member.post('/notifications/inbox/read', { up_to: ids.at(-2) });
    expect((await member.get(`/notifications/inbox?before=${ids[2]}`)).body).toMatchObject({
      notifications: [
        { title: '2', read: true },
        { title: '1', read: true },
      ],
      has_more: false,
    });
    expect((await member.get('/notifications/inbox/unread')).body).toEqual({ unread: 1 });
    expect((await other.get('/notifications/inbox/unread')).body).toEqual({ unread: 22 });

    club.clock.advance(91 * DAY);
    await club.runWorker();
    const returning = await club.signIn(other.account);
    expect((await returning.get('/notifications/inbox/unread')).body).toEqual({ unread: 0 });
  });
});

describe('a device', () => {
  it('is registered once, removed by its owner only, and unbound at logout', async () => {
    const club = await startPushClub();
    const [member, other] = [await club.signIn('member'), await club.signIn('member')];
    const [phone, laptop, tablet] = [
      await club.addDevice(member),
      await club.addDevice(member),
      await club.addDevice(member),
    ];
    const android = { 'user-agent': 'Mozilla/5.0 (Linux; Android 15)' };
    const again = await member.post('/notifications/devices', phone.subscription, android);
    expect(again.body).toMatchObject({ platform: 'Android' });
    const path = `/notifications/devices/${Object(again.body).id}`;

    expect((await other.delete(path)).status).toBe(404);
    expect((await member.delete(path)).status).toBe(200);
    await member.post('/auth/logout', { push_endpoint: laptop.subscription.endpoint });

    const returning = await club.signIn(member.account);
    expect((await returning.get('/notifications/devices')).body).toMatchObject({
      devices: [{ endpoint: tablet.subscription.endpoint }],
    });
  });

  it('is refused with an unknown service or broken keys, and beyond the tenth', async () => {
    const club = await startPushClub();
    const member = await club.signIn('member');
    const { endpoint, keys } = (await club.addDevice(member)).subscription;
    async function refusal(subscription: object): Promise<unknown> {
      return Object((await member.post('/notifications/devices', subscription)).body).code;
    }

    expect(await refusal({ endpoint: `${club.url}/push`, keys })).toBe('unknown_push_service');
    const offTheCurve = Buffer.alloc(65, 4).toString('base64url');
    for (const broken of [{ p256dh: offTheCurve }, { auth: 'short' }]) {
      expect(await refusal({ endpoint, keys: { ...keys, ...broken } })).toBe('invalid_push_keys');
    }

    for (let count = 1; count < 10; count++) await club.addDevice(member);
    expect(await refusal({ endpoint: `${endpoint}-more`, keys })).toBe('too_many_devices');
  });
});
