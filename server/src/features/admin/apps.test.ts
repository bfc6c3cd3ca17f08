import { expect, test } from 'vitest';
import { transaction } from '../../core/db/transaction';
import { notify } from '../../platform/notifications/notify';
import { enqueue } from '../../platform/outbox/enqueue';
import type { Feature } from '../../platform/plugin/feature';
import { openLive } from '../../testing/openLive';
import { startClub } from '../../testing/startClub';
import { givePartner } from '../pokebot/testing';

test('an app that is off is gone on every instance, and comes back with its data', async () => {
  const club = await startClub();
  const second = await club.addInstance();
  const admin = await club.signIn('admin');
  const account = await club.signIn('member');
  const member = account.on(second);
  const notice = { to: 'everyone' as const, topic: 'pokebot', title: 'News', message: 'Text' };
  await transaction(club.context, (tx) => notify(tx, notice));
  await givePartner(club.context, account.user);
  const before = (await member.get('/user')).body;
  expect(before).toMatchObject({
    user: { profile_picture: expect.stringContaining('/media/pokebot/') },
  });
  const tab = await openLive(member);

  await admin.patch('/admin/settings', { apps: { pokebot: false } });
  await admin.patch('/admin/settings', { apps: { zephyr: true } });

  await tab.hears('releases');
  expect((await member.get('/pokebot/')).status).toBe(404);
  expect((await admin.post('/admin/season/finish')).status).toBe(404);
  expect((await member.fetch('/media/pokebot/sprites/1.gif')).status).toBe(404);
  expect((await member.get('/user')).body).toMatchObject({
    user: { pokemon_name: null, profile_picture: null },
  });
  for (const path of ['/club', '/notifications/preferences', '/notifications/inbox']) {
    const { status, bytes } = await member.get(path);
    expect([status, /pokebot/i.test(String(bytes))], path).toEqual([200, false]);
  }
  expect(await transaction(club.context, (tx) => notify(tx, notice))).toBeNull();
  expect(String((await member.get('/user/data')).bytes)).toMatch(/"topic": ?"pokebot"/);
  expect((await admin.get('/admin/audit?area=settings')).body).toMatchObject({
    entries: [{ summary: expect.stringMatching(/^Turned pokebot off$/i) }],
  });

  await admin.patch('/admin/settings', { apps: { pokebot: true } });
  expect((await member.get('/user')).body).toEqual(before);
  expect((await member.get('/notifications/inbox')).body).toMatchObject({
    notifications: [{ title: 'News', read: false }],
  });
});

test('an app that starts off does no work and sends nothing until it is turned on', async () => {
  const done: string[] = [];
  const quiz: Feature = {
    name: 'quiz',
    startsAs: 'off',
    dueWork: { work: async () => void done.push('work') },
    senders: {
      async quiz() {
        done.push('message');
        return { outcome: 'sent' };
      },
    },
  };
  const club = await startClub();
  club.context.features = [...club.context.features, quiz];
  const admin = await club.signIn('admin');
  await enqueue(club.context, { kind: 'quiz', payload: {} });

  await club.runWorker();
  expect(done).toEqual([]);
  await admin.patch('/admin/settings', {
    apps: { quiz: true },
    expected: { apps: { quiz: false } },
  });
  await club.runWorker();
  expect(done).toEqual(['work', 'message']);
});

test.each([
  ['admin', 'app_needed'],
  ['chess', 'unknown_app'],
  ['constructor', 'unknown_app'],
])('%s cannot be turned off, and then nothing is saved', async (name, code) => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const apps = { zephyr: false, [name]: false };
  expect(await admin.patch('/admin/settings', { apps, made_by: 'Us' })).toMatchObject({
    status: 400,
    body: { code, field: `apps.${name}` },
  });
  expect((await admin.get('/club')).body).toMatchObject({
    made_by: null,
    capabilities: expect.arrayContaining(['app:zephyr']),
  });
});
