import { expect, it } from 'vitest';
import { book, changeRoles, inboxOf, startTraining, TUESDAY } from '../testing';

it("cancels a board member's own reservation by the holder's rule", async () => {
  const { club, board, pcSet } = await startTraining(5);
  const id = await book(board, pcSet, TUESDAY, 3);
  club.clock.set('2026-10-20T08:00:00Z');

  const answer = await board.delete(`/zephyr/reservations/admin/${id}`, {
    cancellation_reason: 'Flat tyre',
  });
  expect(answer.body).toMatchObject({ tokens_refunded: 0 });
  expect(await inboxOf(board)).toEqual([]);
  expect((await board.get('/zephyr/reports/cancellations')).body).toMatchObject({
    cancellations: [{ id, reason: 'Flat tyre' }],
  });
});

it("shows the holder and the board a former captain's frozen balance, which caps the refund", async () => {
  const { club, board, pcSet } = await startTraining(5);
  const captain = await club.signIn('captain');
  const id = await book(captain, pcSet, TUESDAY, 4);
  await board.post(`/zephyr/tokens/holders/${captain.user.id}/corrections`, {
    amount: 8,
    reason: 'Prize',
  });
  await changeRoles(captain, []);

  const path = `/zephyr/reservations/${id}/payment`;
  for (const viewer of [captain, board])
    expect((await viewer.get(path)).body).toEqual({ tokens_paid: 4, balance: 9 });
  expect((await (await club.signIn('member')).get(path)).status).toBe(404);
  expect((await board.delete(`/zephyr/reservations/admin/${id}`)).body).toMatchObject({
    tokens_refunded: 1,
  });
});
