import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import {
  book,
  dayOf,
  inboxOf,
  MONDAY,
  reservedDates,
  startTraining,
  TUESDAY,
  tokensOf,
  tryToBook,
} from '../testing';

it('adds and renames equipment, with each name once', async () => {
  const { board, pcSet } = await startTraining(4);
  const added = await board.post('/zephyr/equipment', { name: ' Console ', amount: 2 });
  expect(added.body).toEqual({ id: expect.any(Number), name: 'Console', amount: 2 });

  const rename = async (name: string) =>
    outcomeOf(await board.patch(`/zephyr/equipment/${pcSet}`, { name }));
  expect(outcomeOf(await board.post('/zephyr/equipment', { name: 'pc set', amount: 1 }))).toBe(
    'name_taken',
  );
  expect(await rename('CONSOLE')).toBe('name_taken');
  expect(await rename('Gaming PC')).toBe('ok');
  await book(board, pcSet, TUESDAY);
  expect((await board.get('/zephyr/equipment')).body).toMatchObject({
    equipment: [
      { name: 'Gaming PC', amount: 4, upcoming: 1 },
      { name: 'Console', upcoming: 0 },
    ],
  });
});

it('cancels only the reservations that the board was shown and agreed to', async () => {
  const { club, board, pcSet } = await startTraining(6);
  const [member, captain] = [await club.signIn('member'), await club.signIn('captain')];
  const lower = async (agreed: number[]) =>
    outcomeOf(
      await board.patch(`/zephyr/equipment/${pcSet}`, { amount: 1, cancel_reservations: agreed }),
    );
  await book(member, pcSet, TUESDAY);
  const team = await book(captain, pcSet, TUESDAY, 3);

  const preview = await answerOf(
    'previewStockChange',
    board.get(`/zephyr/equipment/${pcSet}/impact?amount=1`),
  );
  expect(preview.reservations).toMatchObject([
    { id: team, name: captain.user.username, tokens_paid: 3 },
  ]);
  expect(await lower([])).toBe('would_overbook');

  const afterThePreview = await book(board, pcSet, TUESDAY);
  expect(await lower([team])).toBe('would_overbook');
  expect(await reservedDates(captain)).toEqual([TUESDAY]);

  expect(await lower([team, afterThePreview])).toBe('ok');
  expect(await reservedDates(member)).toEqual([TUESDAY]);
  expect(await reservedDates(captain)).toEqual([]);
  expect(await tokensOf(captain)).toBe(5);
  expect(await inboxOf(captain)).toEqual([expect.stringContaining('Reservation cancelled')]);
});

it('retires equipment without touching its past, and brings it back', async () => {
  const { club, board, pcSet } = await startTraining(6);
  const change = async (body: object) =>
    outcomeOf(await board.patch(`/zephyr/equipment/${pcSet}`, body));
  await book(board, pcSet, MONDAY);
  const coming = await book(board, pcSet, TUESDAY);
  club.clock.set('2026-10-20T08:00:00Z');

  expect(await change({ retired: true })).toBe('would_overbook');
  expect(await change({ retired: true, cancel_reservations: [coming] })).toBe('ok');
  expect(outcomeOf(await tryToBook(board, pcSet, TUESDAY))).toBe('equipment_retired');
  expect((await dayOf(board, TUESDAY)).equipment).toEqual([]);
  expect((await dayOf(board, MONDAY)).equipment).toHaveLength(1);

  await change({ retired: false });
  expect(outcomeOf(await tryToBook(board, pcSet, TUESDAY))).toBe('ok');
});

it('refuses to overwrite an amount that someone else has changed', async () => {
  const { board, pcSet } = await startTraining(5);
  const edit = (changes: object) => board.patch(`/zephyr/equipment/${pcSet}`, changes);
  await edit({ amount: 8, expected: { amount: 5 } });
  expect((await edit({ name: 'PC', expected: { name: 'PC Set' } })).body).toMatchObject({
    name: 'PC',
    amount: 8,
  });
  expect((await edit({ amount: 6, expected: { amount: 5 } })).body).toMatchObject({
    conflicts: { amount: 8 },
  });
});
