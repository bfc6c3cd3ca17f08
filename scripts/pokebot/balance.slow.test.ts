import { DAILY_XP } from '@guildhall/rules/pokebot/levels';
import { GAMES } from '@guildhall/rules/pokebot/rounds';
import { EVENT_XP } from '@guildhall/rules/zephyr/events';
import { expect, test } from 'vitest';
import { measureBalance } from './measureBalance';

test.each([
  [20, 40],
  [200, 2],
])('a season of %i members is worth playing', (size, seasons) => {
  const balance = measureBalance(size, seasons);
  expect(balance.raidsWonNarrowly).toBeGreaterThan(0.6);
  expect(balance.daysToEvolve).toBeLessThanOrEqual(28);
  expect(balance.evolvedSoonWithAnyOffer).toBeGreaterThan(0.6);
  expect(balance.trainingGain).toBeGreaterThan(0.3);
  expect(balance.eventShare).toBeGreaterThan(0.1);
  expect(balance.medalsForEventGoers).toBeGreaterThan(0.6);
});

test('one event pays more than a whole day of daily rounds', () => {
  expect(EVENT_XP).toBeGreaterThan(GAMES.length * DAILY_XP.solved);
});
