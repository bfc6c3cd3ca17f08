import { expect, test } from 'vitest';
import { transaction } from '../../../core/db/transaction';
import { saveClubSettings } from '../../../platform/club/settings';
import type { Schemas } from '../../../platform/plugin/handlers';
import type { TestClub } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { grantXp } from '../partner/grantXp';
import { read, signInPlayer } from '../testPlayers';
import { finishSeason } from './finishSeason';

function finish(club: TestClub, expectedSeason?: number): ReturnType<typeof finishSeason> {
  return transaction(club.context, (tx) => finishSeason(tx, 'test', expectedSeason));
}

test('finishing a season archives the ranking, restarts every partner and tells the club', async () => {
  const club = await startClub();
  const second = await signInPlayer(club);
  const first = await signInPlayer(club);
  await saveClubSettings(club.context, { season_name: 'Pre-Season', season_ends_on: '2026-11-01' });
  await grantXp(club.context, [first.user.id], 875);
  await first.patch('/pokebot/stats', { statKey: 'attack' });
  expect((await first.get('/pokebot/season/info')).body).toMatchObject({
    needs_update: false,
    season_name: 'Pre-Season',
    season_ends_on: '2026-11-01',
  });

  const results = await Promise.allSettled([finish(club, 1), finish(club, 1)]);
  expect(results).toContainEqual({
    status: 'fulfilled',
    value: { new_season: 2, archived_count: 2 },
  });
  expect(results).toContainEqual({
    status: 'rejected',
    reason: expect.objectContaining({ code: 'season_changed' }),
  });

  expect((await first.get('/pokebot/season/info')).body).toEqual({
    current_season: 2,
    user_season: 1,
    needs_update: true,
    rerolls: 1,
    season_name: 'Season 2',
    season_ends_on: null,
  });
  expect((await first.get('/pokebot/')).body).toMatchObject({
    pokemon: { level: 5, training_points: 3, improvement_attack: 0 },
  });
  expect((await first.get('/pokebot/season/winners')).body).toMatchObject({
    seasons: [
      {
        name: 'Pre-Season',
        winners: [{ rank: 1, username: first.user.username, level: 10 }],
      },
    ],
  });
  expect((await second.get('/notifications/inbox')).body).toMatchObject({
    notifications: [{ title: 'Season 2 has begun', url: '/pokebot/season', topic: 'pokebot' }],
  });
});

test('someone who missed several seasons keeps their partner with one update', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  await finish(club);
  await finish(club, 2);

  expect(outcomeOf(await player.post('/pokebot/season/reroll'))).toBe('no_offers');
  expect(outcomeOf(await player.post('/pokebot/season/choose/keep'))).toBe('ok');
  expect((await player.get('/pokebot/season/choose')).body).toMatchObject({
    needs_season_update: false,
    current_season: 3,
    current_pokemon: { pokemon_name: 'Buizel', level: 5 },
  });
  expect(outcomeOf(await player.post('/pokebot/season/choose/decide-new'))).toBe(
    'no_update_needed',
  );
});

test('deciding on a new partner is final, and comes with one reroll each season', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const choice = (): Promise<Schemas['SeasonChoice']> => read(player, '/pokebot/season/choose');
  await player.put('/pokebot/nickname', { nick_name: 'Paddles' });
  await finish(club);
  expect(await choice()).toMatchObject({ has_decided_new: false, new_options: [] });

  const decided = await player.post('/pokebot/season/choose/decide-new');
  expect((await player.post('/pokebot/season/choose/decide-new')).body).toEqual(decided.body);
  expect(outcomeOf(await player.post('/pokebot/season/choose/keep'))).toBe('decided_new');
  expect(outcomeOf(await player.post('/pokebot/season/reroll'))).toBe('ok');
  expect(outcomeOf(await player.post('/pokebot/season/reroll'))).toBe('no_rerolls');

  const [offer] = (await choice()).new_options;
  const forged = await player.post('/pokebot/season/choose/select', {
    ...offer,
    shiny: !offer?.shiny,
  });
  expect(outcomeOf(forged)).toBe('not_offered');
  await grantXp(club.context, [player.user.id], 20);
  expect(outcomeOf(await player.post('/pokebot/season/choose/select', offer))).toBe('ok');
  expect((await player.get('/pokebot/')).body).toMatchObject({
    pokemon: { pokemon_name: offer?.pokemon_name, nick_name: null, level: 5 },
    current_xp: 20,
  });

  await finish(club, 2);
  expect(await choice()).toMatchObject({
    needs_season_update: true,
    has_decided_new: false,
    rerolls: 1,
  });
});

test('someone without a partner needs no update, and is told that they have no pokemon', async () => {
  const club = await startClub();
  const newcomer = await club.signIn('newcomer');
  await finish(club);
  expect((await newcomer.get('/pokebot/season/info')).body).toMatchObject({ needs_update: false });
  expect((await newcomer.get('/pokebot/season/choose')).body).toMatchObject({
    error: expect.stringContaining('no pokemon'),
  });
});

test('nobody wins a season in which they earned nothing', async () => {
  const club = await startClub();
  const [scorer] = [await signInPlayer(club), await signInPlayer(club)];
  await grantXp(club.context, [scorer.user.id], 10);
  await finish(club);
  expect(await read(scorer, '/pokebot/season/winners')).toMatchObject({
    seasons: [{ winners: [{ username: scorer.user.username }] }],
  });
});
