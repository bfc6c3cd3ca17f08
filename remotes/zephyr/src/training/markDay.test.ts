import { expect, test } from 'vitest';
import { markDay } from './markDay';

test('a day is full when all its equipment is taken, and not when the club has none', () => {
  expect(markDay(null, [{ amount_left: 0 }, { amount_left: 2 }])?.text).toBe('2 left');
  expect(markDay(null, [{ amount_left: 0 }])?.text).toBe('Full');
  expect(markDay(null, [])).toBeNull();
});

test('what holds for the day comes before its stock, but a missing role does not', () => {
  const stock = [{ amount_left: 2 }];
  expect(markDay({ code: 'too_far_ahead', message: 'Later' }, stock)?.text).toBe('Not yet');
  expect(markDay({ code: 'forbidden', message: 'Members only' }, stock)?.text).toBe('2 left');
});
