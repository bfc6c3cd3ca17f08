import { expect, test } from 'vitest';
import { currentStreak, nextRoundAt } from './rounds';

test.each([
  [true, '2027-03-10T22:30:00Z', '2027-03-10T23:30:00Z'],
  [false, '2027-03-10T22:30:00Z', '2027-03-10T23:00:00Z'],
  [false, '2027-03-10T23:00:00Z', '2027-03-11T23:00:00Z'],
  [false, '2027-03-28T15:00:00+02:00', '2027-03-28T22:00:00Z'],
  [false, '2026-10-25T00:30:00+02:00', '2026-10-25T23:00:00Z'],
])('solved %s at %s: the next round starts at %s', (solved, at, next) => {
  expect(nextRoundAt({ solved, at: new Date(at) }, 'Europe/Amsterdam')).toEqual(new Date(next));
});

test.each([
  ['Asia/Kathmandu', '2027-03-10T10:07:31.5Z', '2027-03-10T18:15:00Z'],
  // The clocks go from 23:59 to 01:00.
  ['America/Santiago', '2026-09-05T16:00:00Z', '2026-09-06T04:00:00Z'],
])('in %s a round that fails at %s is followed at %s', (timeZone, at, next) => {
  expect(nextRoundAt({ solved: false, at: new Date(at) }, timeZone)).toEqual(new Date(next));
});

test('a streak survives until a whole day is missed', () => {
  const last = { day: '2027-02-28', streak: 4 };
  const days = ['2027-02-28', '2027-03-01', '2027-03-02'];
  expect(days.map((today) => currentStreak(last, today))).toEqual([4, 4, 0]);
});
