import { expect, it } from 'vitest';
import { ROLES } from '../../../app/demo/standIn/accounts';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import {
  book,
  changeRoles,
  inboxOf,
  reservedDates,
  startTraining,
  TUESDAY,
  tokensOf,
} from '../testing';

it('grants at club midnight without a timer, and catches up to the cap', async () => {
  const { club, pcSet } = await startTraining(10);
  const captain = await club.signIn('captain');
  const reservation = await book(captain, pcSet, '2026-11-16', 3);

  club.clock.set('2026-10-31T22:59:59Z');
  expect(await tokensOf(captain)).toBe(2);
  club.clock.set('2026-10-31T23:00:00Z');
  expect(await tokensOf(captain)).toBe(7);

  club.clock.set('2026-11-15T12:00:00Z');
  await captain.delete(`/zephyr/reservations/${reservation}`);
  const ledger = await answerOf('getOwnLedger', captain.get('/zephyr/tokens'));
  expect(ledger).toMatchObject({ balance: 10, next_grant: '2026-12-01' });
  expect(ledger.entries.reverse()).toMatchObject([
    { kind: 'start', amount: 5 },
    { kind: 'reservation', amount: -3, note: '3 × PC Set on Monday 16 November' },
    { kind: 'grant', amount: 5, date: '2026-11-01' },
    { kind: 'grant', amount: 3, date: '2026-11-15', balance: 10 },
    { kind: 'refund', amount: 0, note: expect.stringContaining('3 lost to the cap') },
  ]);
});

it('keeps the reservations of a former captain, who gets no grant and no second start', async () => {
  const { club, board, pcSet } = await startTraining(10);
  const captain = await club.signIn('captain');
  await book(captain, pcSet, '2026-11-16', 4);

  await changeRoles(captain, [ROLES.member.id]);
  club.clock.set('2026-11-02T12:00:00Z');
  await club.runWorker();
  expect(await reservedDates(captain)).toEqual(['2026-11-16']);
  expect(await tokensOf(captain)).toBe(0);
  expect((await board.get('/zephyr/tokens/holders')).body).toMatchObject({
    holders: [
      { role: 'board', balance: 10 },
      { role: 'former', balance: 1 },
    ],
  });

  await changeRoles(captain, [ROLES.captain.id]);
  expect(await tokensOf(captain)).toBe(1);
  club.clock.set('2026-11-15T12:00:00Z');
  expect(await tokensOf(captain)).toBe(6);
});

it('lets the board correct a balance within its bounds, with a reason', async () => {
  const { club, board, pcSet } = await startTraining(10);
  const [captain, member] = [await club.signIn('captain'), await club.signIn('member')];
  const correct = async (userId: number, amount: number, reason = 'Broken PC') =>
    outcomeOf(await board.post(`/zephyr/tokens/holders/${userId}/corrections`, { amount, reason }));
  await book(captain, pcSet, TUESDAY, 2);

  expect(await correct(captain.user.id, -4)).toBe('balance_out_of_range');
  expect(await correct(captain.user.id, 8)).toBe('balance_out_of_range');
  expect(await correct(captain.user.id, 1, ' ')).toBe('invalid_request');
  expect(await correct(member.user.id, 1)).toBe('unknown_holder');
  expect(await correct(captain.user.id, 2)).toBe('ok');

  const ledger = await answerOf(
    'getHolderLedger',
    board.get(`/zephyr/tokens/holders/${captain.user.id}`),
  );
  expect(ledger.entries[0]).toMatchObject({ kind: 'correction', balance: 5, note: 'Broken PC' });
  expect(await inboxOf(captain)).toEqual([
    expect.stringContaining('from 3 to 5. Reason: Broken PC'),
  ]);
});
