import { expect, it } from 'vitest';
import { DEFAULT_RULES } from './clubRules';
import { grantsDue, nextGrantDay, refuseCorrection } from './tokens';

const { tokens } = DEFAULT_RULES;

it.each([
  ['2026-10-01', '2026-10-15'],
  ['2026-10-14', '2026-10-15'],
  ['2026-10-15', '2026-11-01'],
  ['2026-12-31', '2027-01-01'],
  ['2028-02-29', '2028-03-01'],
])('after %s the next grant is on %s', (day, next) => {
  expect(nextGrantDay(tokens, day)).toBe(next);
});

it('grants nothing before the day', () => {
  expect(grantsDue(tokens, 0, '2026-11-01', '2026-10-31')).toEqual([]);
});

it('catches up on missed grants, up to the cap', () => {
  expect(grantsDue(tokens, 2, '2026-11-01', '2027-02-01')).toEqual([
    { day: '2026-11-01', amount: 5 },
    { day: '2026-11-15', amount: 3 },
  ]);
});

it('keeps a corrected balance between 0 and 10', () => {
  expect(refuseCorrection(10, 4, -4)).toBeNull();
  expect(refuseCorrection(10, 4, 6)).toBeNull();
  expect(refuseCorrection(10, 4, -5)?.code).toBe('balance_out_of_range');
  expect(refuseCorrection(10, 4, 7)?.code).toBe('balance_out_of_range');
  expect(refuseCorrection(10, 4, 0)?.code).toBe('empty_correction');
});

it('grants on the last day of a month that lacks the chosen one', () => {
  expect(nextGrantDay({ ...tokens, grant_days: [30, 31] }, '2027-02-01')).toBe('2027-02-28');
  expect(nextGrantDay({ ...tokens, grant_days: [30, 31] }, '2027-02-28')).toBe('2027-03-30');
});

it('takes nothing from a balance that is above a lowered cap', () => {
  expect(grantsDue({ ...tokens, cap: 5 }, 9, '2026-11-01', '2026-12-01')).toEqual([]);
  expect(refuseCorrection(5, 9, -1)).toBeNull();
  expect(refuseCorrection(5, 9, 1)?.code).toBe('balance_out_of_range');
});
