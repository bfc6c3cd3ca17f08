import { ATTEMPTS, GAMES } from '@guildhall/rules/pokebot/rounds';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../core/clock';
import type { Schemas } from '../../../platform/plugin/handlers';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { roundAnswer, setDailyAnswer, setRoundAnswer, wrongGuesses } from '../testing';
import { guess, guessDaily, read, signInPlayer, signInPlayers } from '../testPlayers';

const ANSWERS = { wordle: 'zebra', footprint: 'Genesect', cries: 'Genesect' };

test.each(GAMES)('%s: everyone plays the same puzzle alone, and is paid once', async (game) => {
  const club = await startClub();
  const [solver, loser] = [await signInPlayer(club), await signInPlayer(club)];
  const answer = ANSWERS[game];
  await setDailyAnswer(club.context, game, answer);
  const misses = await wrongGuesses(club.context, game, ATTEMPTS[game]);

  expect((await guessDaily(solver, game, misses[0])).body).toMatchObject({
    success: null,
    attempts: ATTEMPTS[game] - 1,
  });
  expect(outcomeOf(await guessDaily(solver, game, misses[0]))).toBe('already_tried');
  expect(outcomeOf(await guessDaily(solver, game, 'zzzzz'))).toBe('unknown_guess');
  expect((await guessDaily(solver, game, answer)).body).toMatchObject({
    success: true,
    attempts: ATTEMPTS[game] - 2,
    answer: { name: answer },
    reward: { xp: 30 },
    streak: { current: 1, played_today: true },
  });
  expect(outcomeOf(await guessDaily(solver, game, misses[1]))).toBe('round_over');

  const untouched = await read(loser, `/pokebot/daily/${game}`);
  expect(untouched).toMatchObject({
    attempts: ATTEMPTS[game],
    word_guesses: [],
    pokemon_guesses: [],
  });
  expect(untouched).not.toHaveProperty('results');
  for (const miss of misses) await guessDaily(loser, game, miss);
  expect(await read(loser, `/pokebot/daily/${game}`)).toMatchObject({
    success: false,
    answer: { name: answer },
    results: {
      solved_in: Array.from({ length: ATTEMPTS[game] }, (_, index) => Number(index === 1)),
      failed: 1,
      best: [{ username: solver.user.username, guesses: 2, is_mine: false }],
    },
  });

  expect(await read(solver, '/pokebot/')).toMatchObject({ current_xp: 30, pokemon: { wins: 0 } });
  expect(await read(loser, '/pokebot/')).toMatchObject({ current_xp: 10, pokemon: { losses: 0 } });
  expect(await read(solver, `/pokebot/${game}`)).toMatchObject({
    attempts: ATTEMPTS[game],
    already_guessed: false,
  });
});

test('the puzzle changes at club midnight, and a streak ends with a day that is not solved', async () => {
  const club = await startClub({ now: '2026-10-19T23:59:00+02:00' });
  const player = await signInPlayer(club);
  const daily = () => read<Schemas['DailyRound']>(player, '/pokebot/daily/wordle');
  async function solve(): Promise<void> {
    await setDailyAnswer(club.context, 'wordle', 'zebra');
    await guessDaily(player, 'wordle', 'zebra');
  }

  const first = await daily();
  expect(first).toMatchObject({ number: 1, ends_at: '2026-10-19T22:00:00.000Z' });
  await solve();
  club.clock.advance(MINUTE);
  expect(outcomeOf(await guessDaily(player, 'wordle', 'panda', first.id))).toBe('round_over');
  expect(await daily()).toMatchObject({ number: 2, attempts: 8, streak: { current: 1 } });
  await solve();
  expect((await daily()).streak).toEqual({ current: 2, best: 2, played_today: true });

  club.clock.advance(DAY);
  await setDailyAnswer(club.context, 'wordle', 'zebra');
  await guessDaily(player, 'wordle', 'panda');
  expect((await daily()).streak).toEqual({ current: 2, best: 2, played_today: false });
  club.clock.advance(DAY);
  expect((await daily()).streak).toEqual({ current: 0, best: 2, played_today: false });
  await solve();
  club.clock.advance(2 * DAY);
  expect((await daily()).streak).toEqual({ current: 0, best: 2, played_today: false });
});

test('simultaneous guesses use no more than the attempts, and a solve pays once', async () => {
  const club = await startClub();
  const [hasty, twin] = [await signInPlayer(club), await signInPlayer(club)];
  await setDailyAnswer(club.context, 'wordle', 'zebra');
  const misses = await wrongGuesses(club.context, 'wordle', 12);

  const answers = await Promise.all([
    ...misses.map((miss) => guessDaily(hasty, 'wordle', miss)),
    ...[1, 2, 3].map(() => guessDaily(twin, 'wordle', 'zebra')),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(8 + 1);
  expect(await read(hasty, '/pokebot/')).toMatchObject({ current_xp: 10 });
  expect(await read(twin, '/pokebot/')).toMatchObject({ current_xp: 30 });
});

test("playing needs a partner and a place in the club's Discord server", async () => {
  const club = await startClub();
  const [outsider, newcomer] = [await club.signIn('outsider'), await club.signIn('newcomer')];
  expect(outcomeOf(await guessDaily(outsider, 'wordle', 'panda'))).toBe('forbidden');
  expect(outcomeOf(await guessDaily(newcomer, 'wordle', 'panda'))).toBe('no_partner');
});

test('today says which rounds are left, and a streak holds over a day that the club used up', async () => {
  const club = await startClub();
  const late = await signInPlayer(club);
  const others = await signInPlayers(club, 7);
  await setRoundAnswer(club.context, 'wordle', 'zebra');
  await setDailyAnswer(club.context, 'cries', 'Genesect');
  const words = await wrongGuesses(club.context, 'wordle', 8);
  await guess(late, 'wordle', words.pop());
  await guessDaily(late, 'cries', 'Mew');
  await guess(await signInPlayer(club), 'footprint', await roundAnswer(club.context, 'footprint'));
  expect(await read(late, '/pokebot/today')).toMatchObject({
    wordle: { shared: 'guessed', daily: 'open' },
    footprint: { shared: 'paused', next_game_at: '2026-10-19T09:00:00.000Z' },
    cries: { shared: 'open', daily: 'started' },
  });

  club.clock.advance(DAY + HOUR);
  for (const player of others) await guess(player, 'wordle', words.pop());
  expect(await read(late, '/pokebot/today')).toMatchObject({ wordle: { shared: 'closed' } });

  const streak = async () =>
    (await read<Schemas['PokebotOverview']>(late, '/pokebot/')).streaks?.wordle;
  club.clock.advance(DAY);
  expect(await streak()).toEqual({ current: 1, best: 1, played_today: false });
  await setRoundAnswer(club.context, 'wordle', 'zebra');
  await guess(late, 'wordle', 'panda');
  expect(await streak()).toEqual({ current: 2, best: 2, played_today: true });
  // A day with attempts to spare excuses nothing.
  club.clock.advance(2 * DAY);
  expect(await streak()).toMatchObject({ current: 0 });
});
