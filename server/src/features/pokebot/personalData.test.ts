import { expect, test } from 'vitest';
import { DAY } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { outcomeOf } from '../../testing/outcomeOf';
import { startClub } from '../../testing/startClub';
import { dailyPlays } from './games/tables';
import { raidAttacks } from './raid/tables';
import { finishSeason } from './seasons/finishSeason';
import { givePartner, setDailyAnswer, setRoundAnswer } from './testing';
import { guess, guessDaily, read, signInPlayer } from './testPlayers';

test("deleting an account leaves history without the name, and does not renew the day's guess", async () => {
  const club = await startClub();
  const leaver = await signInPlayer(club);
  await leaver.put('/pokebot/nickname', { nick_name: 'Paddles' });
  await setRoundAnswer(club.context, 'cries', 'Lucario');
  await guess(leaver, 'cries', 'Mew');
  await transaction(club.context, (tx) => finishSeason(tx, 'test'));
  expect(await read(leaver, '/user/data')).toMatchObject({
    pokebot_partner: { nick_name: 'Paddles' },
    pokebot_guesses: [{ game: 'cries', guess: 'Mew' }],
    pokebot_past_seasons: [{ season: 1, rank: 1, experience: 135 }],
    pokebot_streaks: [{ game: 'cries', streak: 1 }],
  });

  expect(outcomeOf(await leaver.delete('/user/data', { username: leaver.user.username }))).toBe(
    'ok',
  );
  const returner = await club.signIn(leaver.account);
  expect((await returner.get('/pokebot/')).body).toBeNull();
  expect(await read(returner, '/pokebot/cries/history')).toMatchObject({
    games: [{ total_participants: 1, all_guesses: [{ username: 'Former member', guess: 'Mew' }] }],
  });
  expect(await read(returner, '/pokebot/season/winners')).toMatchObject({
    seasons: [{ winners: [{ username: 'Former member', nick_name: null }] }],
  });

  await givePartner(club.context, returner.user);
  expect(outcomeOf(await guess(returner, 'cries', 'Eevee'))).toBe('already_guessed');
  club.clock.advance(DAY);
  expect(outcomeOf(await guess(returner, 'cries', 'Eevee'))).toBe('ok');
  expect(await read(returner, '/pokebot/')).toMatchObject({ streaks: { cries: { current: 1 } } });
});

test("daily rounds and attacks are exported, and a deletion renews neither of today's", async () => {
  const club = await startClub();
  const leaver = await signInPlayer(club);
  for (const wait of [DAY, 0]) {
    await setDailyAnswer(club.context, 'cries', 'Lucario');
    await guessDaily(leaver, 'cries', 'Lucario');
    await leaver.post('/pokebot/raid/attack');
    club.clock.advance(wait);
  }
  expect(await read(leaver, '/user/data')).toMatchObject({
    pokebot_daily_rounds: [{ day: '2026-10-19', guesses: ['Lucario'] }, { streak: 2 }],
    pokebot_raid_attacks: [{ day: '2026-10-19' }, { day: '2026-10-20' }],
  });

  await leaver.delete('/user/data', { username: leaver.user.username });
  const returner = await club.signIn(leaver.account);
  await givePartner(club.context, returner.user);
  expect(outcomeOf(await guessDaily(returner, 'cries', 'Lucario'))).toBe('round_over');
  expect(outcomeOf(await returner.post('/pokebot/raid/attack'))).toBe('already_attacked');
  expect(await read(returner, '/pokebot/daily/cries')).toMatchObject({
    streak: { current: 0, best: 0 },
    results: { best: [{ username: 'Former member' }] },
  });

  const { db } = club.context;
  const rowsLeft = async () => [await db.$count(dailyPlays), await db.$count(raidAttacks)];
  expect(await rowsLeft()).toEqual([1, 1]);
  club.clock.advance(DAY);
  await club.runWorker();
  expect(await rowsLeft()).toEqual([0, 0]);
});
