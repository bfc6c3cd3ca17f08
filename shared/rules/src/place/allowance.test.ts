import { expect, test } from 'vitest';
import { allowanceAt, nextPixelAt, refuseSpending } from './allowance';

const pace = { secondsPerPixel: 60, maxPixels: 5 };
const at = (seconds: number): Date => new Date(seconds * 1000);

test.each([
  [-5, 0, 60],
  [59.999, 0, 60],
  [60, 1, 120],
  [299, 4, 300],
  [300, 5, null],
  [86_400, 5, null],
])('%d s after running out, one holds %d and gains the next at %s', (seconds, pixels, next) => {
  const allowance = allowanceAt(at(seconds), { pixels: 0, since: at(0) }, pace);
  expect(allowance.pixels).toBe(pixels);
  expect(nextPixelAt(allowance, pace)).toEqual(next && at(next));
});

test('a lower limit cuts what was saved up', () => {
  const saved = { pixels: 4, since: at(0) };
  expect(allowanceAt(at(1), saved, { ...pace, maxPixels: 2 }).pixels).toBe(2);
});

test('only someone with none left is refused, and is told how long to wait', () => {
  expect(refuseSpending(at(18), { pixels: 1, since: at(0) }, pace)).toBeNull();
  expect(refuseSpending(at(18), { pixels: 0, since: at(0) }, pace)?.message).toContain('0:42');
});
