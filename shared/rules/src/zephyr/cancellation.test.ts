import { expect, it } from 'vitest';
import { refundFor, refuseCancellation } from './cancellation';

const early = {
  today: '2026-10-25',
  date: '2026-10-26',
  tokensPaid: 4,
  tokens: 1,
  cap: 10,
  byBoard: false,
};

it('refunds what was paid before the day', () => {
  expect(refundFor(early)).toEqual({ refunded: 4, lostToCap: 0 });
});

it('says how much of a refund the cap cuts', () => {
  expect(refundFor({ ...early, tokens: 9 })).toEqual({ refunded: 1, lostToCap: 3 });
});

it('refunds on the day only when the board cancels', () => {
  const onTheDay = { ...early, today: early.date };
  expect(refundFor(onTheDay)).toEqual({ refunded: 0, lostToCap: 0 });
  expect(refundFor({ ...onTheDay, byBoard: true }).refunded).toBe(4);
});

it('makes past days final, and a night only when it has ended', () => {
  const at = (now: string) => ({ now: new Date(now), timeZone: 'UTC' });
  const day = { date: '2026-10-26', hours: null };
  expect(refuseCancellation(day, at('2026-10-26T23:59Z'))).toBeNull();
  expect(refuseCancellation(day, at('2026-10-27T00:00Z'))?.code).toBe('past_date');
  const night = { ...day, hours: { start: 22 * 60, end: 26 * 60 } };
  expect(refuseCancellation(night, at('2026-10-27T01:59Z'))).toBeNull();
  expect(refuseCancellation(night, at('2026-10-27T02:00Z'))?.code).toBe('past_date');
});
