import { expect, test } from 'vitest';
import { wrongGuesses } from '../../features/pokebot/testing';
import { guess, signInPlayer } from '../../features/pokebot/testPlayers';
import { book, join, planEvent, startTraining, TUESDAY } from '../../features/zephyr/testing';
import type { TestClient } from '../../testing/TestClient';

const NAME = 'Zoë O’Brien-Müller';

test('a hidden name is in no list but for the board, and the games never show one', async () => {
  const { club, board, pcSet } = await startTraining(2);
  const [shy, viewer] = [await signInPlayer(club), await signInPlayer(club)];
  await shy.post('/user/profile', { name: NAME, nickname: 'Wallflower' });
  const event = await planEvent(board);
  await join(shy, event);
  await book(shy, pcSet, TUESDAY);
  const [word] = await wrongGuesses(club.context, 'wordle', 1);
  await guess(shy, 'wordle', word);

  const clubLists = [
    `/user/${shy.user.id}`,
    '/zephyr/events',
    `/zephyr/events/${event}`,
    '/zephyr/schedule',
    `/zephyr/reservations/date?date=${TUESDAY}`,
  ];
  const gameLists = ['/pokebot/leaderboard', '/pokebot/wordle/guesses', '/pokebot/wordle/history'];
  const allLists = [...clubLists, ...gameLists];

  async function listsShowing(text: string, reader: TestClient): Promise<string[]> {
    const answers = await Promise.all(allLists.map((path) => reader.get(path)));
    return allLists.filter((_, index) => answers[index]?.bytes.includes(text));
  }

  expect(await listsShowing(NAME, viewer)).toEqual([]);
  expect(await listsShowing('Wallflower', viewer)).toEqual(allLists);
  expect(await listsShowing(NAME, board)).toEqual(clubLists);

  await shy.post('/user/profile', { showName: true });
  expect(await listsShowing(NAME, viewer)).toEqual(clubLists);
  expect(await listsShowing(NAME, club.visitor())).toEqual([]);
});
