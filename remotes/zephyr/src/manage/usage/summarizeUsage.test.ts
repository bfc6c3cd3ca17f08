import { expect, it } from 'vitest';
import { summarizeUsage } from './summarizeUsage';

const days = [
  { date: '2026-10-20', closed: false, units: 4 },
  { date: '2026-10-21', closed: true, units: 0 },
  { date: '2026-10-26', closed: false, units: 2 },
  { date: '2026-10-27', closed: false, units: 1 },
];

it('leaves closed and coming days out of the share that was used', () => {
  expect(summarizeUsage(days, 4, '2026-10-26')).toMatchObject({ percentUsed: 75, fullDays: 1 });
  expect(summarizeUsage(days, 4, '2026-10-19').percentUsed).toBeNull();
});

it('groups by week, and stretches the scale for days when there was more stock', () => {
  const { weeks, scale } = summarizeUsage(days, 2, '2026-10-26');
  expect(weeks.map(([monday]) => monday)).toEqual(['2026-10-19', '2026-10-26']);
  expect(scale).toBe(4);
});
