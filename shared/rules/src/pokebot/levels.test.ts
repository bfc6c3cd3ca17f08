import { expect, test } from 'vitest';
import { levelAt, levelProgress, MAX_LEVEL, trainingPointsAt } from './levels';

test('every level is reached at exactly its cube', () => {
  for (let level = 2; level <= MAX_LEVEL; level++) {
    expect(levelAt(level ** 3)).toBe(level);
    expect(levelAt(level ** 3 - 1)).toBe(level - 1);
  }
});

test('the XP bar runs from one cube to the next', () => {
  expect(levelProgress(135)).toEqual({ earned: 10, needed: 91 });
});

test('nothing lies beyond level 100', () => {
  expect(levelAt(5_000_000)).toBe(100);
  expect(levelProgress(5_000_000)).toEqual({ earned: 0, needed: 0 });
});

test('a partner has three training points, and one more each level', () => {
  expect([5, 6, 100].map(trainingPointsAt)).toEqual([3, 4, 98]);
});
