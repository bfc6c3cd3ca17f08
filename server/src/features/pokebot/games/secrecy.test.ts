import { GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { HOUR } from '../../../core/clock';
import { operations } from '../../../core/http/description';
import type { Schemas } from '../../../platform/plugin/handlers';
import type { TestClub } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import type { TestClient } from '../../../testing/TestClient';
import { setRoundAnswer } from '../testing';
import { guess, read, signInPlayer } from '../testPlayers';
import { currentRound } from './currentRound';

async function setAnswers(club: TestClub, answers: Record<Game, string>): Promise<void> {
  for (const game of GAMES) await setRoundAnswer(club.context, game, answers[game]);
}

/** Every read in the API description that could know of the games, but for the clue itself. */
async function readEverything(player: TestClient): Promise<Record<string, string>> {
  const paths = operations
    .filter(
      ({ method, path }) =>
        method === 'GET' && /^\/(pokebot|user$|user\/data|notifications)/.test(path),
    )
    .flatMap(({ path }) =>
      GAMES.map((game) => path.replace('{game}', game).replace('{guess_name}', 'Mew')),
    );
  const seen: Record<string, string> = {};
  for (const path of new Set(paths)) {
    const { status, body } = await player.get(path);
    seen[path] = JSON.stringify({ status, body }, (key, value) =>
      key === 'footprint_img' ? '' : value,
    );
  }
  return seen;
}

async function clues(player: TestClient): Promise<{ picture: string; sound: string }> {
  const { footprint_img } = await read<Schemas['FootprintGame']>(player, '/pokebot/footprint');
  const { cries_number } = await read<Schemas['CriesGame']>(player, '/pokebot/cries');
  const { sound } = await read<Schemas['Cry']>(player, `/pokebot/cries/sound/${cries_number}`);
  return { picture: footprint_img, sound };
}

test('apart from the clue, nothing that a player can fetch depends on the answer', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  // Each of these guesses gets the same feedback from both sets of answers.
  await setAnswers(club, { wordle: 'those', footprint: 'Lucario', cries: 'Garchomp' });
  await guess(player, 'wordle', 'jumpy');
  await guess(player, 'footprint', 'Bulbasaur');
  await guess(player, 'cries', 'Bulbasaur');
  await readEverything(player); // The first visit starts the practice rounds.

  const before = await readEverything(player);
  await setAnswers(club, { wordle: 'brick', footprint: 'Empoleon', cries: 'Bronzong' });
  expect(await readEverything(player)).toEqual(before);

  expect(Object.keys(before).length).toBeGreaterThan(20);
  expect(outcomeOf(await player.get('/pokebot/wordle/answer'))).toBe('round_open');
  for (const game of GAMES) {
    const { clueSecret } = await currentRound(club.context, game);
    expect(JSON.stringify(before)).not.toContain(clueSecret);
  }
});

test("a clue matches neither the species' own media nor an earlier round with the same answer", async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const answers = { wordle: 'those', footprint: 'Lucario', cries: 'Lucario' };
  await setAnswers(club, answers);
  const earlier = await clues(player);
  expect(await clues(player)).toEqual(earlier);
  await guess(player, 'footprint', 'Lucario');
  await guess(player, 'cries', 'Lucario');
  club.clock.advance(HOUR);
  await setAnswers(club, answers);

  const later = await clues(player);
  const { sound: own } = await read<Schemas['Cry']>(player, '/pokebot/cries/sound/Lucario');
  expect(later.picture).not.toBe(earlier.picture);
  for (const known of [own, earlier.sound]) {
    const middle = known.length / 2;
    expect(later.sound).not.toHaveLength(known.length);
    expect(later.sound.includes(known.slice(middle, middle + 24))).toBe(false);
  }
});

test("Sentry Duty's visitor cannot be heard through Rescue Call", async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const { clueId } = await currentRound(club.context, 'footprint');
  expect(outcomeOf(await player.get(`/pokebot/cries/sound/${clueId}`))).toBe('unknown_sound');
});

test('a shadow shows more after each miss, all of it at the end, and is always the same size', async () => {
  const club = await startClub();
  await setRoundAnswer(club.context, 'footprint', 'Wailord');
  const inked: number[] = [];
  for (const name of ['Mew', 'Wailord', '']) {
    const player = await signInPlayer(club);
    const { footprint_img } = await read<Schemas['FootprintGame']>(player, '/pokebot/footprint');
    const { width, height, data } = PNG.sync.read(Buffer.from(footprint_img, 'base64'));
    expect([width, height]).toEqual([192, 192]);
    inked.push(data.filter((byte, index) => index % 4 === 3 && byte > 0).length);
    await guess(player, 'footprint', name);
  }
  const [atFirst = 0, afterMiss = 0, atEnd = 0] = inked;
  expect(afterMiss).toBeGreaterThan(atFirst);
  expect(atEnd).toBeGreaterThan(afterMiss * 2);
});
