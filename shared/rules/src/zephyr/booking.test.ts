import { describe, expect, it } from 'vitest';
import type { Roles } from '../common/access';
import { type Booking, refuseBooking, refuseDay, tokenCost } from './booking';
import { DEFAULT_RULES, trainingDaysBetween } from './clubRules';

const guest: Roles = {
  inGuild: true,
  isMember: false,
  isCaptain: false,
  isMod: false,
  isBoard: false,
  isAdmin: false,
};
const member = { ...guest, isMember: true };
const captain = { ...guest, isCaptain: true };
const board = { ...guest, isBoard: true };

const personal: Booking = {
  roles: member,
  today: '2026-10-22',
  date: '2026-10-26',
  isClosed: false,
  isOver: false,
  held: { day: 0, week: 0 },
  rules: DEFAULT_RULES,
  isTeam: false,
  amount: 1,
  amountLeft: 12,
  tokens: 0,
};
const team: Booking = { ...personal, roles: captain, isTeam: true, amount: 5, tokens: 5 };

describe('refuseBooking', () => {
  it.each<[string, Booking]>([
    ['a member four days ahead', personal],
    ['a member on the day', { ...personal, today: '2026-10-26' }],
    ['a moderator', { ...personal, roles: { ...guest, isMod: true } }],
    ['the last unit', { ...personal, amountLeft: 1 }],
    ['a captain 28 days ahead', { ...team, today: '2026-09-28' }],
    ['a team on the day without tokens', { ...team, today: '2026-10-26', tokens: 0 }],
    [
      'ten for the board, next year',
      { ...team, roles: board, date: '2027-10-25', amount: 10, tokens: 10 },
    ],
  ])('allows %s', (_, booking) => {
    expect(refuseBooking(booking)).toBeNull();
  });

  it.each<[string, Booking, string]>([
    ['yesterday', { ...personal, date: '2026-10-21' }, 'past_date'],
    ['a Thursday', { ...personal, date: '2026-10-22' }, 'no_training'],
    ['a closed day', { ...personal, isClosed: true }, 'no_training'],
    ['someone without a role', { ...personal, roles: guest }, 'forbidden'],
    ['a second one that day', { ...personal, held: { day: 1, week: 1 } }, 'already_reserved'],
    ['a member five days ahead', { ...personal, date: '2026-10-27' }, 'too_far_ahead'],
    ['a captain 29 days ahead', { ...team, today: '2026-09-27' }, 'too_far_ahead'],
    [
      'a captain alone, far ahead',
      { ...personal, roles: captain, date: '2026-10-27' },
      'team_required',
    ],
    ['two units for one person', { ...personal, amount: 2 }, 'wrong_amount'],
    ["a member's team", { ...team, roles: member }, 'forbidden'],
    ['a team of one', { ...team, amount: 1 }, 'wrong_amount'],
    ['six for a captain', { ...team, amount: 6, tokens: 10 }, 'wrong_amount'],
    ['eleven for the board', { ...team, roles: board, amount: 11 }, 'wrong_amount'],
    ['more than is left', { ...team, amountLeft: 4 }, 'not_enough_equipment'],
    ['one token short', { ...team, tokens: 4 }, 'not_enough_tokens'],
  ])('refuses %s', (_, booking, code) => {
    expect(refuseBooking(booking)?.code).toBe(code);
  });
});

it('gives the schedule and the API the same reason', () => {
  const tooEarly = { ...personal, date: '2026-10-27' };
  expect(refuseDay(tooEarly)?.message).toBe(
    'Regular members can only reserve up to 4 days in advance',
  );
  expect(refuseBooking(tooEarly)).toEqual(refuseDay(tooEarly));
});

it('charges teams a token a unit, except on the day', () => {
  expect(tokenCost(team)).toBe(5);
  expect(tokenCost({ ...team, today: team.date })).toBe(0);
  expect(tokenCost(personal)).toBe(0);
});

it('lists training days across a new year', () => {
  expect(trainingDaysBetween(DEFAULT_RULES, '2026-12-29', '2027-01-04')).toEqual([
    '2026-12-29',
    '2026-12-30',
    '2027-01-04',
  ]);
});

describe("a club's own rules", () => {
  const rules = {
    ...DEFAULT_RULES,
    personal: { days_ahead: 10, per_day: 2, per_week: 3 },
    team: { days_ahead: 7, min: 3, max: 3, board_max: 8 },
    tokens: { ...DEFAULT_RULES.tokens, enabled: false },
  };

  it.each<[Booking, string | undefined]>([
    [{ ...personal, held: { day: 1, week: 2 } }, undefined],
    [{ ...personal, held: { day: 2, week: 2 } }, 'You already have 2 reservations on this date.'],
    [{ ...personal, held: { day: 0, week: 3 } }, 'You can hold 3 personal reservations a week'],
    [
      { ...personal, date: '2026-11-02' },
      'Regular members can only reserve up to 10 days in advance',
    ],
    [{ ...personal, isOver: true }, 'This training has ended'],
    [{ ...team, amount: 3, tokens: 0, held: { day: 0, week: 3 } }, undefined],
    [{ ...team, amount: 3, today: '2026-10-16' }, undefined],
    [team, 'A team reservation is for 3 units.'],
  ])('give their own figures: %#', (booking, message) => {
    expect(refuseBooking({ ...booking, rules })?.message).toBe(message);
  });
});
