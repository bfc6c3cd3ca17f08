import { expect, test } from 'vitest';
import { formatInstant } from './clubTime';

const NOON = '2026-06-12T12:00:00Z';
const FAR_AWAY = 'America/St_Johns';

test("a time names the club's zone where the device's clock differs", () => {
  expect(formatInstant(NOON, FAR_AWAY, { timeStyle: 'short' })).toBe('09:30 St Johns time');
});

test("a time in the device's own zone names none, and nor does a date", () => {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  expect(formatInstant(NOON, timeZone, { timeStyle: 'short' })).toMatch(/^\d\d:\d\d$/);
  expect(formatInstant(NOON, FAR_AWAY, { dateStyle: 'long' })).toBe('12 June 2026');
});
