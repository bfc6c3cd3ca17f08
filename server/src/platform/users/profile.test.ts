import { expect, it } from 'vitest';
import { startClub } from '../../testing/startClub';

it('saves names in any script, and refuses one with digits without losing the last', async () => {
  const club = await startClub();
  const member = await club.signIn('member');

  for (const name of ['Zoë O’Brien-Müller', 'علی\u200cرضا', '李明']) {
    const saved = await member.post('/user/profile', { name: ` ${name.normalize('NFD')} ` });
    expect(saved.body).toMatchObject({ success: true, profile: { name } });
  }
  expect(await member.post('/user/profile', { name: 'R2D2', bio: 'Beep' })).toMatchObject({
    status: 400,
    body: { error: 'Name can only contain letters, spaces, hyphens and apostrophes' },
  });
  expect((await member.get('/user/profile')).body).toEqual({
    name: '李明',
    nickname: '',
    email: '',
    bio: '',
    showName: false,
    showBadges: true,
  });

  await member.post('/user/profile', { name: '', bio: '</script><b>x' });
  expect((await member.get('/user')).body).toMatchObject({
    user: { name: null, bio: '</script><b>x' },
  });
});

it('refuses a nickname that cannot be seen', async () => {
  const member = await (await startClub()).signIn('member');
  expect(await member.post('/user/profile', { nickname: '\u3164\u3164\u3164' })).toMatchObject({
    status: 400,
    body: { field: 'nickname' },
  });
});

it('applies Show Name and Show Badges, and shows email to nobody else', async () => {
  const club = await startClub();
  const captain = await club.signIn('captain');
  const [member, moderator] = [await club.signIn('member'), await club.signIn('moderator')];
  const path = `/user/${captain.user.id}`;
  await captain.post('/user/profile', { name: '李明', email: 'captain@club.example' });

  const { body: asMember } = await member.get(path);
  expect(asMember).toMatchObject({ user: { name: null, is_captain: true, equipment_tokens: 5 } });
  expect(JSON.stringify(asMember)).not.toContain('club.example');
  expect((await moderator.get(path)).body).toMatchObject({ user: { name: '李明' } });

  await captain.post('/user/profile', { showName: true, showBadges: false });
  expect((await member.get(path)).body).toMatchObject({
    user: { name: '李明', is_captain: false, is_member: false, equipment_tokens: 0 },
  });
  expect((await captain.get(path)).body).toMatchObject({ user: { is_captain: true } });
  expect((await member.get('/user/2000000000')).status).toBe(404);
});

it('stores the theme and the accent colour apart', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  expect((await member.get('/user/settings')).body).toEqual({
    theme: 'system',
    accentColor: 'orange',
  });

  await member.post('/user/preferences', { accentColor: 'blue' });
  await member.post('/user/preferences', { theme: 'dark' });
  expect((await member.post('/user/preferences', { theme: 'sepia' })).status).toBe(400);
  expect((await member.get('/user/settings')).body).toEqual({ theme: 'dark', accentColor: 'blue' });
});
