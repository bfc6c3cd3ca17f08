import { ATTEMPTS, GAMES } from '@guildhall/rules/pokebot/rounds';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../core/clock';
import type { Schemas } from '../../../platform/plugin/handlers';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { roundAnswer, wrongGuesses } from '../testing';
import { guess, read, signInPlayer, signInPlayers } from '../testPlayers';

type State = Schemas['WordleGame'];

test.each(GAMES)(
  '%s: two players share a round to its solve, and the next starts an hour later',
  async (game) => {
    const club = await startClub({ webhook: true });
    const first = await signInPlayer(club);
    const winner = await signInPlayer(club);
    const answer = await roundAnswer(club.context, game);
    const [wrong, another] = await wrongGuesses(club.context, game, 2);

    expect((await guess(first, game, wrong)).body).toMatchObject({ reward: { xp: 10 } });
    expect(outcomeOf(await guess(first, game, another))).toBe('already_guessed');
    expect(outcomeOf(await guess(winner, game, wrong))).toBe('already_tried');
    expect(outcomeOf(await guess(winner, game, 'zzzzz'))).toBe('unknown_guess');
    expect(await read(winner, `/pokebot/${game}`)).toMatchObject({
      attempts: ATTEMPTS[game] - 1,
      already_guessed: false,
    });
    expect(await read(winner, `/pokebot/${game}/guesses`)).toMatchObject({
      prev_guesses: [{ username: first.user.username, is_mine: false }],
    });

    club.clock.advance(5 * MINUTE);
    const solve = await guess(winner, game, answer.toUpperCase());
    expect(solve.body).toMatchObject({ reward: { xp: 110, level_up: { from: 5, to: 6 } } });
    expect(await read(first, `/pokebot/${game}`)).toMatchObject({
      success: true,
      solved_at: '2026-10-19T08:05:00.000Z',
      round: {
        answer: { name: answer },
        winner: { username: winner.user.username },
        next_game_at: '2026-10-19T09:05:00.000Z',
      },
    });
    expect(await read(winner, '/pokebot/')).toMatchObject({ pokemon: { wins: 1, guesses: 1 } });
    expect(await read(first, '/pokebot/')).toMatchObject({
      pokemon: { wins: 0, guesses: 1, losses: 0 },
    });
    await club.runWorker();
    expect(club.discord.webhookPosts).toMatchObject([
      {
        embeds: [{ description: expect.stringContaining('on attempt 2') }],
        allowed_mentions: { parse: [] },
      },
    ]);

    club.clock.advance(HOUR - 1);
    expect(await read(first, `/pokebot/${game}`)).toMatchObject({ success: true });
    club.clock.advance(1);
    expect(await read(first, `/pokebot/${game}`)).toMatchObject({
      success: null,
      attempts: ATTEMPTS[game],
      already_guessed: true,
      total_games_generated_today: 2,
    });
    const answerField = game === 'wordle' ? 'correct_word' : 'correct_pokemon_name';
    expect(await read(first, `/pokebot/${game}/history?page=2&per_page=1`)).toMatchObject({
      games: [
        {
          success: true,
          [answerField]: answer,
          total_participants: 2,
          duration_minutes: 5,
          all_guesses: [{ correct: true }, { correct: false }],
        },
      ],
      pagination: { pages: 2, has_prev: true, has_next: false },
    });
  },
);

test('a round carries over, fails on the day the clocks change, and the next starts at club midnight', async () => {
  const club = await startClub({ now: '2027-03-27T15:00:00+01:00' });
  const players = await signInPlayers(club, 4);
  const bystander = await signInPlayer(club);
  const answer = await roundAnswer(club.context, 'wordle');
  const words = await wrongGuesses(club.context, 'wordle', 8);

  for (const player of players) await guess(player, 'wordle', words.pop());
  club.clock.set('2027-03-28T15:00:00+02:00');
  expect(await read(bystander, '/pokebot/wordle')).toMatchObject({
    attempts: 4,
    total_games_generated_today: 0,
  });
  for (const player of players) await guess(player, 'wordle', words.pop());

  expect(await read(bystander, '/pokebot/wordle')).toMatchObject({
    success: false,
    attempts: 0,
    solved_at: null,
    round: { next_game_at: '2027-03-28T22:00:00.000Z' },
  });
  expect(await read(bystander, '/pokebot/wordle/answer')).toEqual({ answer });
  expect(outcomeOf(await guess(bystander, 'wordle', answer))).toBe('round_over');
  const { leaderboard } = await read<Schemas['Leaderboard']>(bystander, '/pokebot/leaderboard');
  expect(leaderboard.map(({ losses }) => losses)).toEqual([1, 1, 1, 1, 0]);

  club.clock.set('2027-03-28T21:59:59Z');
  expect(await read(bystander, '/pokebot/wordle')).toMatchObject({ success: false });
  club.clock.set('2027-03-28T22:00:00Z');
  expect(await read(bystander, '/pokebot/wordle')).toMatchObject({ success: null, attempts: 8 });
});

test("a guess from a tab that still shows the previous round leaves the day's guess unspent", async () => {
  const club = await startClub();
  const winner = await signInPlayer(club);
  const stale = await signInPlayer(club);
  const shown = await read<State>(stale, '/pokebot/wordle');
  await guess(winner, 'wordle', await roundAnswer(club.context, 'wordle'));
  club.clock.advance(HOUR);

  expect(outcomeOf(await guess(stale, 'wordle', 'panda', shown.round?.id))).toBe('round_over');
  const refreshed = await read<State>(stale, '/pokebot/wordle');
  expect(refreshed).toMatchObject({ attempts: 8, already_guessed: false });
  expect(outcomeOf(await guess(stale, 'wordle', 'panda', refreshed.round?.id))).toBe('ok');
});

test('the guess renews at club midnight, and a streak ends with a missed day', async () => {
  const club = await startClub({ now: '2026-10-19T23:59:00+02:00' });
  const player = await signInPlayer(club);
  const words = await wrongGuesses(club.context, 'wordle', 3);
  const streak = async () => (await read<State>(player, '/pokebot/wordle')).round?.streak;

  await guess(player, 'wordle', words.pop());
  club.clock.advance(MINUTE);
  expect(await streak()).toEqual({ current: 1, best: 1, played_today: false });
  await guess(player, 'wordle', words.pop());
  expect(await streak()).toEqual({ current: 2, best: 2, played_today: true });
  club.clock.advance(2 * DAY);
  expect(await streak()).toEqual({ current: 0, best: 2, played_today: false });
  await guess(player, 'wordle', words.pop());
  expect(await streak()).toEqual({ current: 1, best: 2, played_today: true });
});

test('another instance hears of each guess, and of the round that the worker starts', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const answer = await roundAnswer(club.context, 'cries');
  const other = await club.addInstance();
  const heard: string[] = [];
  other.context.live.subscribe({ onChange: (topic) => heard.push(topic), onInterruption() {} });
  const timesHeard = (): number => heard.filter((topic) => topic === 'pokebot.cries').length;

  await guess(player, 'cries', answer);
  await expect.poll(timesHeard).toBe(1);
  club.clock.advance(HOUR);
  await club.runWorker();
  await expect.poll(timesHeard).toBe(2);
});

test("guessing needs a partner and a place in the club's Discord server", async () => {
  const club = await startClub();
  const outsider = await club.signIn('outsider');
  const newcomer = await club.signIn('newcomer');
  expect(outcomeOf(await guess(outsider, 'wordle', 'panda'))).toBe('forbidden');
  expect(outcomeOf(await guess(newcomer, 'wordle', 'panda'))).toBe('no_partner');
  expect(await read(newcomer, '/pokebot/wordle')).toMatchObject({
    attempts: 8,
    user_pokemon: { sprite: null },
  });
});

test.each(['footprint', 'cries'])('%s: the names can be fetched apart, and kept', async (game) => {
  const player = await signInPlayer(await startClub());
  const whole = Object(await read(player, `/pokebot/${game}`));
  expect(whole.pokemons).toHaveLength(649);
  expect(await read(player, `/pokebot/${game}?names=omit`)).toEqual({ ...whole, pokemons: [] });

  const names = await player.get('/pokebot/names');
  expect(names.body).toEqual({ pokemons: whole.pokemons });
  expect(names.headers.get('cache-control')).toBe('private, max-age=86400');
});
