import { holdsTokens, type Refusal, type Roles, refuseAccess } from '../common/access';
import { addDays, type Day, daysBetween } from '../common/calendar';
import { counted } from '../common/counted';
import { type AnyRules, isTrainingDay, slotsOn } from './clubRules';
import { spelled, unitRange } from './wording';

/** One person, looking at one day or at one of its slots. */
export interface BookingDay {
  rules: AnyRules;
  roles: Roles;
  today: Day;
  date: Day;
  isClosed: boolean;
  /** It is today's, and its hours have passed. */
  isOver: boolean;
  /** Their reservations on that day, and their personal ones in its week. */
  held: { day: number; week: number };
}

export interface Booking extends BookingDay {
  isTeam: boolean;
  amount: number;
  amountLeft: number;
  tokens: number;
}

export type DayRefusal = Refusal<
  | 'signed_out'
  | 'forbidden'
  | 'past_date'
  | 'no_training'
  | 'already_reserved'
  | 'week_full'
  | 'too_far_ahead'
>;

export type BookingRefusal =
  | DayRefusal
  | Refusal<
      | 'team_required'
      | 'too_few_for_team'
      | 'wrong_amount'
      | 'not_enough_equipment'
      | 'not_enough_tokens'
    >;

/** A captain can always book as far ahead as a member. */
export function captainDaysAhead({ personal, team }: AnyRules): number {
  return Math.max(personal.days_ahead, team.days_ahead);
}

/** Null for the board, which has no limit. */
export function lastBookableDay(rules: AnyRules, roles: Roles, today: Day): Day | null {
  if (roles.isBoard) return null;
  return addDays(today, roles.isCaptain ? captainDaysAhead(rules) : rules.personal.days_ahead);
}

export function requiresTeam({ personal }: AnyRules, today: Day, date: Day): boolean {
  return daysBetween(today, date) > personal.days_ahead;
}

export function teamMaximum({ team }: AnyRules, roles: Roles): number {
  return roles.isBoard ? team.board_max : team.max;
}

export function tokenCost({ rules, isTeam, today, date, amount }: Booking): number {
  return rules.tokens.enabled && isTeam && date !== today ? amount : 0;
}

/** Why this person can book nothing at all on this day, or in this slot. */
export function refuseDay(day: BookingDay): DayRefusal | null {
  const { rules, roles, held } = day;
  if (day.date < day.today) return { code: 'past_date', message: 'Cannot reserve for past dates' };
  if (day.isClosed || !isTrainingDay(rules, day.date)) {
    return { code: 'no_training', message: 'No training on this date' };
  }
  if (day.isOver) return { code: 'past_date', message: 'This training has ended' };
  if (held.day >= rules.personal.per_day) {
    const count = held.day === 1 ? 'a reservation' : `${held.day} reservations`;
    return { code: 'already_reserved', message: `You already have ${count} on this date` };
  }
  // Whoever can book for a team is not stopped by the week's quota.
  const quota = holdsTokens(roles) ? null : refuseWeek(day);
  return refuseAccess('member', roles) ?? refuseDistance(day) ?? quota;
}

/** Why this reservation cannot be made. */
export function refuseBooking(booking: Booking): BookingRefusal | null {
  const closedDoor = refuseDay(booking);
  if (closedDoor?.code === 'already_reserved') {
    return { ...closedDoor, message: `${closedDoor.message}.` };
  }
  const refusal = closedDoor ?? (booking.isTeam ? refuseTeam(booking) : refusePersonal(booking));
  return refusal ?? refuseShortage(booking);
}

function refuseDistance({ rules, roles, today, date }: BookingDay): DayRefusal | null {
  const lastDay = lastBookableDay(rules, roles, today);
  if (lastDay === null || date <= lastDay) return null;
  const who = roles.isCaptain ? 'Captains' : 'Regular members';
  const days = daysBetween(today, lastDay);
  const reach = days === 0 ? 'on the day itself' : `up to ${counted(days, 'day')} in advance`;
  return { code: 'too_far_ahead', message: `${who} can only reserve ${reach}` };
}

function refuseWeek({ rules, held }: BookingDay): DayRefusal | null {
  const { per_week: quota } = rules.personal;
  if (quota === null || held.week < quota) return null;
  const message = `You can hold ${spelled(quota, 'personal reservation')} a week`;
  return { code: 'week_full', message };
}

function refusePersonal(booking: Booking): BookingRefusal | null {
  const { rules, today, date, amount } = booking;
  if (requiresTeam(rules, today, date)) {
    const { days_ahead: days } = rules.personal;
    const distance = days === 0 ? 'not today' : `more than ${counted(days, 'day')} in advance`;
    return {
      code: 'team_required',
      message: `This date is ${distance}. Personal reservations are not allowed.`,
    };
  }
  if (amount === 1) return refuseWeek(booking);
  return { code: 'wrong_amount', message: 'A personal reservation is for one unit.' };
}

function refuseTeam({ rules, roles, amount, amountLeft }: Booking): BookingRefusal | null {
  if (!holdsTokens(roles)) {
    return { code: 'forbidden', message: 'Only captains and the board can reserve for a team.' };
  }
  const { min } = rules.team;
  if (amount > 0 && amount === amountLeft && amountLeft < min) {
    const left = `Only ${amountLeft} ${amountLeft === 1 ? 'is' : 'are'} left`;
    const message = `${left}, which is too few: a team reservation is for at least ${min}.`;
    return { code: 'too_few_for_team', message };
  }
  return refuseTeamSize(amount, min, teamMaximum(rules, roles));
}

export function refuseTeamSize(amount: number, min: number, max: number): BookingRefusal | null {
  if (amount >= min && amount <= max) return null;
  return { code: 'wrong_amount', message: `A team reservation is for ${unitRange(min, max)}.` };
}

function refuseShortage(booking: Booking): BookingRefusal | null {
  if (booking.amount > booking.amountLeft) {
    const isTimed = slotsOn(booking.rules, booking.date).some((slot) => slot.from);
    const when = isTimed ? 'for these hours' : 'on this date';
    const message =
      booking.amountLeft > 0
        ? `Only ${booking.amountLeft} left ${when}.`
        : `This equipment is fully booked ${when}.`;
    return { code: 'not_enough_equipment', message };
  }
  if (tokenCost(booking) <= booking.tokens) return null;
  return {
    code: 'not_enough_tokens',
    message: 'You do not have enough tokens for this reservation.',
  };
}
