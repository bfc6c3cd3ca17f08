import { expect, it } from 'vitest';
import {
  book,
  dayOf,
  eventOf,
  inboxOf,
  join,
  MONDAY,
  planEvent,
  startTraining,
  TUESDAY,
  tokensOf,
} from './testing';

it('exports what a captain did, passes their places on, and gives no second start', async () => {
  const { club, board, pcSet } = await startTraining(2);
  const [captain, member] = [await club.signIn('captain'), await club.signIn('member')];
  const event = await planEvent(board, { capacity: 1 });
  await join(captain, event);
  await join(member, event);
  const late = await book(captain, pcSet, MONDAY);
  await captain.delete(`/zephyr/reservations/${late}`, { cancellation_reason: 'At the dentist' });
  await book(captain, pcSet, TUESDAY, 2);
  await member.post(`/zephyr/watches/${TUESDAY}`);

  expect((await captain.get('/user/data')).body).toMatchObject({
    events: [{ title: 'Game Night' }],
    reservations: [{ cancellationReason: 'At the dentist' }, { date: TUESDAY, amount: 2 }],
    tokenLedger: [{ amount: 5 }, { amount: -2 }],
  });
  expect((await captain.delete('/user/data', { username: captain.user.username })).status).toBe(
    200,
  );

  expect((await dayOf(member, TUESDAY)).equipment[0]?.amount_left).toBe(2);
  expect((await eventOf(member, event)).joined).toBe(true);
  expect(await inboxOf(member)).toHaveLength(2);
  expect((await board.get('/zephyr/reports/cancellations')).body).toMatchObject({
    cancellations: [{ name: 'Former member', reason: null }],
  });
  expect(await tokensOf(await club.signIn(captain.account))).toBe(0);
});
