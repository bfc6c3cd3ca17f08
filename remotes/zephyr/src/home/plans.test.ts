import { expect, test } from 'vitest';
import type { Reservation } from '../api/types';
import { describePlan, type Plan, plansOfWeek, reservationPlan } from './plans';

const TODAY = '2026-10-19';
const now = new Date('2026-10-19T18:00:00Z');

function booked(date: string, more: Partial<Reservation> = {}): Plan {
  const equipment_reservation = { amount: 5, equipment: { name: 'PC Set' } };
  return reservationPlan({ id: 1, date, equipment_reservation, ...more }, now);
}

function week(plans: Plan[], room: number): string[] {
  const chosen = plansOfWeek(plans, TODAY, { now, timeZone: 'UTC' }, room);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return chosen.map((plan) => describePlan(plan, TODAY, timeZone));
}

test('the week holds seven days, and later plans only while there is room', () => {
  const plans = ['2026-11-02', '2026-10-26', '2026-10-25', '2026-10-20'].map((day) => booked(day));
  expect(week(plans, 1)).toEqual(['Tomorrow', 'Sunday']);
  expect(week(plans, 3)).toEqual(['Tomorrow', 'Sunday', 'Mon 26 Oct']);
});

test("what has ended is left out, and a team's reservation names the team", () => {
  const ended = booked(TODAY, { from: '15:00', to: '17:00' });
  const running = booked(TODAY, { from: '17:00', to: '19:00', team: 'First Five' });
  expect(week([ended, running], 4)).toEqual(['Today · 17:00–19:00 · First Five']);
});
