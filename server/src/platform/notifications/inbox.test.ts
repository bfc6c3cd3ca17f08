import { expect, test } from 'vitest';
import { answerOf } from '../../testing/answerOf';
import { openLive } from '../../testing/openLive';
import { startClub } from '../../testing/startClub';
import { notify } from './notify';

const news = { title: 'News', message: 'Hi' };

test('reading the first page leaves older ones unread, and tells the other devices', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  for (let count = 0; count < 25; count++) {
    await notify(club.context, { ...news, to: [member.user.id], topic: 'general' });
  }
  const otherDevice = await openLive(member);
  const { notifications } = await answerOf('listInbox', member.get('/notifications/inbox'));
  const shown = { from: notifications.at(-1)?.id, up_to: notifications[0]?.id };
  await member.post('/notifications/inbox/read', shown);

  expect((await member.get('/notifications/inbox/unread')).body).toEqual({ unread: 5 });
  await otherDevice.hears('inbox');
});

test('notifying someone who has the topic off is reported as not delivered', async () => {
  const club = await startClub();
  const [admin, member] = [await club.signIn('admin'), await club.signIn('member')];
  const toMember = `/admin/users/notification/user/${member.user.id}`;
  expect((await admin.post(toMember, news)).body).toMatchObject({ delivered: true });

  await member.patch('/notifications/preferences/1', { enabled: false });
  expect((await admin.post(toMember, news)).body).toMatchObject({ delivered: false, inboxes: 0 });
  expect((await admin.post('/admin/users/notification', news)).body).toMatchObject({
    inboxes: 1,
    addressed: 2,
  });
});
