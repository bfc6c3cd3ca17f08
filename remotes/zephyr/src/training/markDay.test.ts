import { DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import { sampleUser } from '@guildhall/sdk/testing';
import { expect, test } from 'vitest';
import { markDay } from './markDay';

const monday = {
  roles: sampleUser(),
  today: '2026-10-22',
  date: '2026-10-26',
  isClosed: false,
  isOver: false,
  held: { day: 0, week: 0 },
  rules: DEFAULT_RULES,
};
const stock = [{ amount_left: 2 }];

test('a day is full when all its equipment is taken, and not when the club has none', () => {
  expect(markDay(monday, [{ amount_left: 0 }, { amount_left: 2 }])?.text).toBe('2 left');
  expect(markDay(monday, [{ amount_left: 0 }])?.text).toBe('Full');
  expect(markDay(monday, [])).toBeNull();
});

test('what holds for the day comes before its stock, but a missing role does not', () => {
  expect(markDay({ ...monday, isClosed: true }, stock)?.text).toBe('Closed');
  expect(markDay({ ...monday, roles: sampleUser({ isMember: false }) }, stock)?.text).toBe(
    '2 left',
  );
});

test('a day too far ahead says when it opens, once that is less than a week away', () => {
  const captain = sampleUser({ isCaptain: true });
  expect(markDay({ ...monday, date: '2026-10-27' }, stock)?.text).toBe('Opens Fri');
  expect(markDay({ ...monday, date: '2026-11-02' }, stock)?.text).toBe('Not yet');
  expect(markDay({ ...monday, date: '2026-11-23', roles: captain }, stock)?.text).toBe('Opens Mon');
});
