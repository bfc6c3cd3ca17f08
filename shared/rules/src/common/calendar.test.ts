import { expect, test } from 'vitest';
import { addDays, dayAt, daysBetween, formatDay, isDay, mondayOf, startOfDay } from './calendar';

const ZONE = 'Europe/Amsterdam';

test("a day begins at the club's midnight", () => {
  expect(dayAt(new Date('2026-10-21T21:59:59Z'), ZONE)).toBe('2026-10-21');
  expect(dayAt(new Date('2026-10-21T22:00:00Z'), ZONE)).toBe('2026-10-22');
});

test('a clock change moves midnight, and no day', () => {
  expect(startOfDay('2027-03-28', ZONE).toISOString()).toBe('2027-03-27T23:00:00.000Z');
  expect(startOfDay('2027-03-29', ZONE).toISOString()).toBe('2027-03-28T22:00:00.000Z');
  expect(addDays('2027-03-27', 2)).toBe('2027-03-29');
  expect(daysBetween('2026-10-22', '2026-10-26')).toBe(4);
});

test('Sunday ends its week', () => {
  expect(mondayOf('2027-01-10')).toBe('2027-01-04');
  expect(mondayOf('2027-01-11')).toBe('2027-01-11');
});

test('only real dates are days', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '0001-01-01', ''];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
});

test('a day is written with its own weekday', () => {
  expect(formatDay('2027-03-01')).toMatch(/^Monday,? 1 March$/);
});
