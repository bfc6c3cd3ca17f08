import { DEFAULT_RULES, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import { expect, it } from 'vitest';
import { tally } from '../../../testing/tally';
import {
  addStock,
  book,
  dayOf,
  NEXT_MONDAY,
  reservedDates,
  signInMany,
  startTraining,
  TUESDAY,
  tokensOf,
  tryToBook,
  WEDNESDAY,
} from '../testing';

// The embedded database has one connection, so these requests truly race only on PostgreSQL.

it('gives the last units to as many of 50 members, on two instances', async () => {
  const { club, board, pcSet } = await startTraining(3);
  const other = await club.addInstance();
  const members = await signInMany(club, 'member', 50);
  const browsers = members.map((member, index) => (index % 2 ? member.on(other) : member));

  expect(await tally(browsers.map((browser) => tryToBook(browser, pcSet, TUESDAY)))).toEqual({
    ok: 3,
    not_enough_equipment: 47,
  });

  await book(board, pcSet, WEDNESDAY, 2);
  const lastOne = members.slice(0, 10).map((member) => tryToBook(member, pcSet, WEDNESDAY));
  expect(await tally(lastOne)).toEqual({ ok: 1, not_enough_equipment: 9 });
  expect((await dayOf(board, WEDNESDAY)).equipment[0]?.amount_left).toBe(0);
});

it('takes no token from the captains who lose a race', async () => {
  const { club, pcSet } = await startTraining(2);
  const captains = await signInMany(club, 'captain', 10);
  await tally(captains.map((captain) => tryToBook(captain, pcSet, TUESDAY, 2)));
  const balances = await Promise.all(captains.map(tokensOf));
  expect(balances.sort()).toEqual([3, 5, 5, 5, 5, 5, 5, 5, 5, 5]);
});

it("spends a captain's last tokens once over 50 requests, and books one a day", async () => {
  const { club, board, pcSet } = await startTraining(10);
  const items = [pcSet];
  for (const name of ['A', 'B', 'C', 'D']) items.push(await addStock(board, name, 10));
  const [captain, member] = [await club.signIn('captain'), await club.signIn('member')];
  const days = trainingDaysBetween(DEFAULT_RULES, NEXT_MONDAY, '2026-11-16');

  const requests = days.flatMap((day) => items.map((item) => tryToBook(captain, item, day, 3)));
  expect(requests).toHaveLength(50);
  expect(await tally(requests)).toEqual({ ok: 1, already_reserved: 4, not_enough_tokens: 45 });
  expect(await tokensOf(captain)).toBe(2);

  const sameDay = items.map((item) => tryToBook(member, item, TUESDAY));
  expect(await tally(sameDay)).toEqual({ ok: 1, already_reserved: 4 });
});

it('books once for a repeated key, and refunds once when holder and board both cancel', async () => {
  const { club, board, pcSet } = await startTraining(10);
  const captain = await club.signIn('captain');
  const request = { equipment_id: pcSet, date: WEDNESDAY, amount: 2, is_team: true };
  const send = () => captain.post('/zephyr/reservations', request, { 'idempotency-key': 'tap' });
  expect(await tally([send(), send(), send()])).toEqual({ ok: 3 });

  const id = await book(captain, pcSet, TUESDAY, 2);
  const cancellations = [1, 2, 3].flatMap(() => [
    captain.delete(`/zephyr/reservations/${id}`),
    board.delete(`/zephyr/reservations/admin/${id}`),
  ]);
  expect(await tally(cancellations)).toEqual({ ok: 1, already_cancelled: 5 });
  expect(await tokensOf(captain)).toBe(3);
});

it('leaves nobody booked on a day that closes during a rush', async () => {
  const { club, board, pcSet } = await startTraining(50);
  const captains = await signInMany(club, 'captain', 12);
  const rush = captains.map((captain) => tryToBook(captain, pcSet, TUESDAY, 2));
  await Promise.race(rush);
  await board.post('/zephyr/closures', { from: TUESDAY, to: TUESDAY, reason: 'Power cut' });

  const { ok = 0, no_training = 0 } = await tally(rush);
  expect(ok + no_training).toBe(12);
  expect((await Promise.all(captains.map(reservedDates))).flat()).toEqual([]);
  expect(new Set(await Promise.all(captains.map(tokensOf)))).toEqual(new Set([5]));
});
