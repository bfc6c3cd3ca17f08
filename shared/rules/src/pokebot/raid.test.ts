import { expect, test } from 'vitest';
import { STAT_KEYS, type Stats } from './partner';
import { matchup, raidDamage } from './raid';

const stats: Stats = {
  max_hp: 40,
  attack: 20,
  defense: 20,
  special_attack: 20,
  special_defense: 20,
  speed: 20,
};

test.each(STAT_KEYS)('training %s adds damage', (stat) => {
  expect(raidDamage({ ...stats, [stat]: stats[stat] + 2 }, 1)).toBeGreaterThan(
    raidDamage(stats, 1),
  );
});

test('the better type counts, between half and double', () => {
  expect([[0], [0.25, 1], [0.5, 2], [4]].map(matchup)).toEqual([0.5, 1, 2, 2]);
  expect([0.5, 1, 2].map((times) => raidDamage(stats, times))).toEqual([50, 100, 200]);
});
