import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import {
  book,
  dayOf,
  inboxOf,
  MONDAY,
  NEXT_MONDAY,
  reservedDates,
  startTraining,
  TUESDAY,
  tokensOf,
  tryToBook,
  WEDNESDAY,
} from '../testing';

it('previews, cancels and refunds from today on, and shows members the reason', async () => {
  const { club, board, pcSet } = await startTraining(10);
  const captain = await club.signIn('captain');
  await book(captain, pcSet, MONDAY);
  const today = await book(captain, pcSet, TUESDAY, 3);
  await book(captain, pcSet, NEXT_MONDAY, 2);
  club.clock.set('2026-10-20T08:00:00Z');

  const preview = await board.get(`/zephyr/closures/impact?from=${MONDAY}&to=${WEDNESDAY}`);
  expect(preview.body).toMatchObject({ reservations: [{ id: today }] });
  const closure = { from: MONDAY, to: WEDNESDAY, reason: 'Exams' };
  expect((await board.post('/zephyr/closures', closure)).body).toEqual({
    id: expect.any(Number),
    ...closure,
  });

  expect(await reservedDates(captain)).toEqual([NEXT_MONDAY, MONDAY]);
  expect(await tokensOf(captain)).toBe(3);
  expect(await inboxOf(captain)).toEqual([expect.stringContaining('Reason: Exams')]);
  expect(outcomeOf(await tryToBook(captain, pcSet, WEDNESDAY))).toBe('no_training');
  expect(await dayOf(captain, WEDNESDAY)).toMatchObject({
    closure: 'Exams',
    equipment: [{ allowed_to_reserve: false }],
  });
  expect((await captain.get('/zephyr/reservations/calendar/notraining')).body).toMatchObject({
    dates: [MONDAY, TUESDAY, WEDNESDAY],
  });
});

it('refuses a range that is backwards, endless or over', async () => {
  const { board } = await startTraining(1);
  const close = async (from: string, to: string) =>
    outcomeOf(await board.post('/zephyr/closures', { from, to, reason: 'Exams' }));
  expect(await close(WEDNESDAY, TUESDAY)).toBe('bad_range');
  expect(await close(TUESDAY, '2062-10-20')).toBe('bad_range');
  expect(await close('2026-10-12', '2026-10-18')).toBe('past_date');
});

it('reopens the days that are still to come', async () => {
  const { club, board, pcSet } = await startTraining(1);
  const closure = { from: MONDAY, to: WEDNESDAY, reason: 'Exams' };
  const { id } = await answerOf('createClosure', board.post('/zephyr/closures', closure));
  club.clock.set('2026-10-20T08:00:00Z');

  await board.delete(`/zephyr/closures/${id}`);
  expect(outcomeOf(await tryToBook(board, pcSet, TUESDAY))).toBe('ok');
  expect((await dayOf(board, MONDAY)).closure).toBe('Exams');
  expect((await board.get('/zephyr/closures')).body).toEqual({ closures: [] });
});

it('closes a day once, however closures overlap, so that reopening opens it', async () => {
  const { board, pcSet } = await startTraining(1);
  const close = (from: string, to: string, reason: string) =>
    answerOf('createClosure', board.post('/zephyr/closures', { from, to, reason }));
  await close(MONDAY, WEDNESDAY, 'Exams');
  const first = await close(TUESDAY, TUESDAY, 'Painting');
  expect((await close(TUESDAY, TUESDAY, 'Wet paint')).id).toBe(first.id);

  await board.delete(`/zephyr/closures/${first.id}`);
  expect(outcomeOf(await tryToBook(board, pcSet, TUESDAY))).toBe('ok');
  expect((await board.get('/zephyr/closures')).body).toMatchObject({
    closures: [
      { from: MONDAY, to: MONDAY, reason: 'Exams' },
      { from: WEDNESDAY, to: WEDNESDAY, reason: 'Exams' },
    ],
  });
});
