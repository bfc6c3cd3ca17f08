import { expect, test } from 'vitest';
import { openLive } from '../../testing/openLive';
import { startClub } from '../../testing/startClub';

test('an admin is added and removed at once, on every instance, and both are audited', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const member = await club.signIn('member');
  const elsewhere = member.on(await club.addInstance());
  const body = { user_id: member.user.id };
  expect((await member.post('/admin/admins', body)).status).toBe(403);

  await admin.post('/admin/admins', body);
  expect((await admin.post('/admin/admins', body)).status).toBe(200);
  expect((await elsewhere.get('/admin/admins')).body).toMatchObject({
    admins: [
      { user_id: admin.user.id, is_fixed: true },
      { ...body, is_fixed: false },
    ],
  });
  expect((await member.get('/notifications/inbox')).body).toMatchObject({
    notifications: [{ url: '/admin' }],
  });

  const stream = await openLive(elsewhere);
  await admin.delete(`/admin/admins/${member.user.id}`);
  expect((await elsewhere.get('/admin/admins')).status).toBe(403);
  await stream.ended;
  const subject = member.user.username;
  expect((await admin.get('/admin/audit?area=admin')).body).toMatchObject({
    entries: [
      { action: 'admin.remove', subject },
      { action: 'admin.add', subject },
    ],
  });
});

test('one from the settings, one who is none and one who does not exist are refused', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const [second, member] = [await club.signIn('board'), await club.signIn('member')];
  await admin.post('/admin/admins', { user_id: second.user.id });

  expect(await second.delete(`/admin/admins/${admin.user.id}`)).toMatchObject({
    status: 409,
    body: { code: 'fixed_admin' },
  });
  expect((await admin.delete(`/admin/admins/${member.user.id}`)).status).toBe(404);
  expect((await admin.post('/admin/admins', { user_id: 999_999 })).status).toBe(404);
});

test('the last admin stays, whether two step down together or one deletes their account', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const pair = [await club.signIn('board'), await club.signIn('board')];
  for (const { user } of pair) await admin.post('/admin/admins', { user_id: user.id });
  club.context.settings.adminDiscordIds = [];

  const answers = await Promise.all(pair.map((one) => one.delete(`/admin/admins/${one.user.id}`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

  const last = pair[answers.findIndex(({ status }) => status === 409)];
  expect(await last?.delete('/user/data', { username: last.user.username })).toMatchObject({
    status: 409,
    body: { code: 'last_admin' },
  });
  expect((await last?.get('/admin/admins'))?.status).toBe(200);
});
