import { expect, test } from 'vitest';
import { HOUR } from '../../../core/clock';
import type { Schemas } from '../../../platform/plugin/handlers';
import { startClub } from '../../../testing/startClub';
import { tally } from '../../../testing/tally';
import { roundAnswer, wrongGuesses } from '../testing';
import { guess, read, signInPlayer, signInPlayers } from '../testPlayers';

// Requests truly overlap only on PostgreSQL. The embedded database takes them in turn.

test('simultaneous guesses in two games, on two instances, never overspend the attempts', async () => {
  const club = await startClub();
  const other = await club.addInstance();
  const watcher = await signInPlayer(club);
  const players = (await signInPlayers(club, 12)).map((player, index) =>
    player.on(index % 2 ? other : club),
  );
  await Promise.all(players.map((player) => player.csrfToken()));
  const words = await wrongGuesses(club.context, 'wordle', 12);
  const names = await wrongGuesses(club.context, 'cries', 12);

  const [wordle, cries] = await Promise.all([
    tally(players.map((player) => guess(player, 'wordle', words.pop()))),
    tally(players.toReversed().map((player) => guess(player, 'cries', names.pop()))),
  ]);
  expect(wordle).toEqual({ ok: 8, round_over: 4 });
  expect(cries).toEqual({ ok: 10, round_over: 2 });

  const { leaderboard } = await read<Schemas['Leaderboard']>(watcher, '/pokebot/leaderboard');
  expect(leaderboard.reduce((sum, { losses }) => sum + losses, 0)).toBe(18);
  expect(leaderboard.reduce((sum, { experience }) => sum + experience - 125, 0)).toBe(180);
});

test('simultaneous solves pay one win, and simultaneous visits start one next round', async () => {
  const club = await startClub();
  const watcher = await signInPlayer(club);
  const players = await signInPlayers(club, 6);
  const answer = await roundAnswer(club.context, 'footprint');

  const solves = players.map((player) => guess(player, 'footprint', answer));
  expect(await tally(solves)).toEqual({ ok: 1, round_over: 5 });
  const { leaderboard } = await read<Schemas['Leaderboard']>(watcher, '/pokebot/leaderboard');
  expect(leaderboard.filter(({ experience }) => experience > 125)).toMatchObject([
    { wins: 1, experience: 235 },
  ]);

  club.clock.advance(HOUR);
  const states = await Promise.all(
    players.map((player) => read<Schemas['FootprintGame']>(player, '/pokebot/footprint')),
  );
  expect(new Set(states.map(({ round }) => round?.id)).size).toBe(1);
  expect(await read(watcher, '/pokebot/footprint/history')).toHaveProperty('games.length', 2);
});

test("one player's simultaneous guesses count once", async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const words = await wrongGuesses(club.context, 'wordle', 5);

  const answers = words.map((word) => guess(player, 'wordle', word));
  expect(await tally(answers)).toEqual({ ok: 1, already_guessed: 4 });
  expect(await read(player, '/pokebot/wordle')).toMatchObject({ attempts: 7 });
});
