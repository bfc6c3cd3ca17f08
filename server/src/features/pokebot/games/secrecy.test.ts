import { GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../core/clock';
import { operations } from '../../../core/http/description';
import type { Schemas } from '../../../platform/plugin/handlers';
import type { TestClub } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import type { TestClient } from '../../../testing/TestClient';
import { practiceAnswer, roundAnswer, setDailyAnswer, setRoundAnswer } from '../testing';
import { guess, guessDaily, read, signInPlayer } from '../testPlayers';
import { currentRound } from './currentRound';
import { dailyRound } from './dailyRound';

async function setAnswers(club: TestClub, answers: Record<Game, string>): Promise<void> {
  for (const game of GAMES) await setRoundAnswer(club.context, game, answers[game]);
}

async function setDailyAnswers(club: TestClub, answers: Record<Game, string>): Promise<void> {
  for (const game of GAMES) await setDailyAnswer(club.context, game, answers[game]);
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

test('nothing tells of a daily answer until the player has finished, whatever others have done', async () => {
  const club = await startClub();
  const [player, finisher] = [await signInPlayer(club), await signInPlayer(club)];
  const answers = { wordle: 'those', footprint: 'Lucario', cries: 'Garchomp' };
  await setDailyAnswers(club, answers);
  await guessDaily(player, 'wordle', 'jumpy');
  await guessDaily(player, 'footprint', 'Bulbasaur');
  await guessDaily(player, 'cries', 'Bulbasaur');
  for (const game of GAMES) await guessDaily(finisher, game, answers[game]);
  await readEverything(player);

  const before = await readEverything(player);
  await setDailyAnswers(club, { wordle: 'brick', footprint: 'Empoleon', cries: 'Bronzong' });
  expect(await readEverything(player)).toEqual(before);
  for (const game of GAMES) {
    expect(before[`/pokebot/daily/${game}`]).toMatch(/^\{"status":200/);
    expect(before[`/pokebot/daily/${game}`]).not.toContain(finisher.user.username);
    expect(JSON.stringify(before)).not.toContain((await dailyRound(club.context, game)).clueSecret);
  }
});

test('a finished daily round and its results tell nothing of the shared answer', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  await setAnswers(club, { wordle: 'those', footprint: 'Lucario', cries: 'Garchomp' });
  await setDailyAnswers(club, { wordle: 'zebra', footprint: 'Mew', cries: 'Mew' });
  // The shared answer is an ordinary wrong guess here, and the daily answer one there.
  expect((await guessDaily(player, 'wordle', 'those')).body).toMatchObject({ success: null });
  expect(outcomeOf(await guess(await signInPlayer(club), 'cries', 'Mew'))).toBe('ok');
  await guessDaily(player, 'wordle', 'zebra');
  await guessDaily(player, 'footprint', 'Mew');
  await guessDaily(player, 'cries', 'Mew');
  await readEverything(player);

  const before = await readEverything(player);
  await setAnswers(club, { wordle: 'brick', footprint: 'Empoleon', cries: 'Bronzong' });
  expect(await readEverything(player)).toEqual(before);
});

test.each(GAMES)(
  '%s: the daily and the shared answer differ, whichever is drawn first',
  async (game) => {
    // The first of all that are allowed is drawn, so only the rule keeps the two apart.
    const club = await startClub({ random: { below: () => 0 } });
    const player = await signInPlayer(club);
    const { context } = club;
    async function expectToDiffer(): Promise<void> {
      const [daily, shared] = await Promise.all([
        dailyRound(context, game),
        currentRound(context, game),
      ]);
      expect(daily.answer).not.toBe(shared.answer);
    }

    await expectToDiffer();
    await guess(player, game, await roundAnswer(context, game));
    club.clock.advance(HOUR);
    await expectToDiffer();
    club.clock.advance(DAY);
    await expectToDiffer();
  },
);

test('practice draws from every answer, so what it never draws gives none away', async () => {
  const club = await startClub({ random: { below: () => 0 } });
  const player = await signInPlayer(club);
  const shared = await roundAnswer(club.context, 'wordle');
  await dailyRound(club.context, 'wordle');
  await player.get('/pokebot/practice/wordle');
  expect(await practiceAnswer(club.context, player.user, 'wordle')).toBe(shared);
});

test("a daily clue matches no other round's, and grows only with the player's own misses", async () => {
  const club = await startClub();
  const [player, other] = [await signInPlayer(club), await signInPlayer(club)];
  const answers = { wordle: 'those', footprint: 'Lucario', cries: 'Lucario' };
  await setAnswers(club, answers);
  await setDailyAnswers(club, answers);
  const daily = (game: Game) => read<Schemas['DailyRound']>(player, `/pokebot/daily/${game}`);
  const shared = await clues(player);
  const { footprint_img: picture } = await daily('footprint');
  const soundPath = `/pokebot/cries/sound/${(await daily('cries')).cries_number}`;

  expect(picture).not.toBe(shared.picture);
  expect((await read<Schemas['Cry']>(player, soundPath)).sound).not.toBe(shared.sound);
  await guessDaily(other, 'footprint', 'Lucario');
  expect((await daily('footprint')).footprint_img).toBe(picture);
  const { clueId } = await dailyRound(club.context, 'footprint');
  expect(outcomeOf(await player.get(`/pokebot/cries/sound/${clueId}`))).toBe('unknown_sound');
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
