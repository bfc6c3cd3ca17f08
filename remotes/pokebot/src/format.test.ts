import { expect, test } from 'vitest';
import { formatMinutes } from './format';

test.each([
  [0, 'under a minute'],
  [40, '40 min'],
  [60, '1 h'],
  [150, '2 h 30 min'],
  [1440, '1 day'],
  [1499, '1 day 1 h'],
  [4400, '3 days 1 h'],
])('%i minutes are "%s"', (minutes, text) => {
  expect(formatMinutes(minutes)).toBe(text);
});
