import { expect, test } from 'vitest';
import { HOUR } from '../../core/clock';
import { outcomeOf } from '../../testing/outcomeOf';
import { startClub } from '../../testing/startClub';
import { signInPlayer } from '../pokebot/testPlayers';

test('a repeat of the request that finished a season finishes nothing more', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const player = await signInPlayer(club);
  await admin.post('/admin/users/points', { userId: player.user.id, amount: 5000 });

  const finish = () => admin.post('/admin/season/finish', undefined, { 'idempotency-key': 'end' });
  const answers = [...(await Promise.all([finish(), finish()])), await finish()];

  const outcome = { new_season: 2, archived_count: 1 };
  expect(answers.map(({ body }) => body)).toEqual([outcome, outcome, outcome]);
  expect((await player.get('/pokebot/season/info')).body).toMatchObject({
    current_season: 2,
    needs_update: true,
  });
  expect((await player.get('/pokebot/')).body).toMatchObject({ pokemon: { level: 5 } });
  expect((await admin.get('/admin/audit?area=season')).body).toMatchObject({ matching: 1 });
});

test('two tabs that each finish season 1 start only season 2', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');

  const finish = (key: string) =>
    admin.post('/admin/season/finish?season=1', undefined, { 'idempotency-key': key });
  const answers = await Promise.all([finish('one tab'), finish('another')]);

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await admin.post('/admin/season/finish?season=2')).body).toEqual({
    new_season: 3,
    archived_count: 0,
  });
});

test('a request that names no season is refused within an hour of the last finish', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const finish = async () => outcomeOf(await admin.post('/admin/season/finish'));

  expect((await Promise.all([finish(), finish()])).sort()).toEqual(['ok', 'season_just_finished']);
  club.clock.advance(HOUR - 1);
  expect(await finish()).toBe('season_just_finished');
  club.clock.advance(1);
  expect(await finish()).toBe('ok');
});
