import { holdsTokens, type Refusal, type Roles, refuseAccess } from '../common/access';
import { addDays, type Day, daysBetween, weekday } from '../common/calendar';

export const PERSONAL_DAYS_AHEAD = 4;
export const CAPTAIN_DAYS_AHEAD = 28;
export const TEAM_MINIMUM = 2;
const CAPTAIN_TEAM_MAXIMUM = 5;
const BOARD_TEAM_MAXIMUM = 10;

/** Monday, Tuesday and Wednesday. */
const TRAINING_WEEKDAYS = [1, 2, 3];

/** One person, looking at one day. */
export interface BookingDay {
  roles: Roles;
  today: Day;
  date: Day;
  isClosed: boolean;
  hasReservation: boolean;
}

export interface Booking extends BookingDay {
  isTeam: boolean;
  amount: number;
  amountLeft: number;
  tokens: number;
}

export type DayRefusal = Refusal<
  'signed_out' | 'forbidden' | 'past_date' | 'no_training' | 'already_reserved' | 'too_far_ahead'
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

export function isTrainingDay(day: Day): boolean {
  return TRAINING_WEEKDAYS.includes(weekday(day));
}

/** Both ends are inclusive. */
export function trainingDaysBetween(from: Day, to: Day): Day[] {
  const length = daysBetween(from, to) + 1;
  return Array.from({ length }, (_, offset) => addDays(from, offset)).filter(isTrainingDay);
}

/** Null for the board, which has no limit. */
export function lastBookableDay(roles: Roles, today: Day): Day | null {
  if (roles.isBoard) return null;
  return addDays(today, roles.isCaptain ? CAPTAIN_DAYS_AHEAD : PERSONAL_DAYS_AHEAD);
}

export function requiresTeam(today: Day, date: Day): boolean {
  return daysBetween(today, date) > PERSONAL_DAYS_AHEAD;
}

export function teamMaximum(roles: Roles): number {
  return roles.isBoard ? BOARD_TEAM_MAXIMUM : CAPTAIN_TEAM_MAXIMUM;
}

export function tokenCost(booking: Pick<Booking, 'today' | 'date' | 'isTeam' | 'amount'>): number {
  return booking.isTeam && booking.date !== booking.today ? booking.amount : 0;
}

/** Why this person can book nothing at all on this day. */
export function refuseDay(day: BookingDay): DayRefusal | null {
  if (day.date < day.today) return { code: 'past_date', message: 'Cannot reserve for past dates' };
  if (day.isClosed || !isTrainingDay(day.date)) {
    return { code: 'no_training', message: 'No training on this date' };
  }
  if (day.hasReservation) {
    return { code: 'already_reserved', message: 'You already have a reservation on this date' };
  }
  return refuseAccess('member', day.roles) ?? refuseDistance(day);
}

/** Why this reservation cannot be made. */
export function refuseBooking(booking: Booking): BookingRefusal | null {
  const closedDoor = refuseDay(booking);
  if (closedDoor?.code === 'already_reserved') {
    return { code: 'already_reserved', message: 'You already have a reservation on this date.' };
  }
  const refusal = closedDoor ?? (booking.isTeam ? refuseTeam(booking) : refusePersonal(booking));
  return refusal ?? refuseShortage(booking);
}

function refuseDistance({ roles, today, date }: BookingDay): DayRefusal | null {
  const lastDay = lastBookableDay(roles, today);
  if (lastDay === null || date <= lastDay) return null;
  const message = roles.isCaptain
    ? 'Captains can only reserve up to 28 days in advance'
    : 'Regular members can only reserve up to 4 days in advance';
  return { code: 'too_far_ahead', message };
}

function refusePersonal({ today, date, amount }: Booking): BookingRefusal | null {
  if (requiresTeam(today, date)) {
    return {
      code: 'team_required',
      message: 'This date is more than 4 days in advance. Personal reservations are not allowed.',
    };
  }
  if (amount === 1) return null;
  return { code: 'wrong_amount', message: 'A personal reservation is for one unit.' };
}

function refuseTeam({ roles, amount, amountLeft }: Booking): BookingRefusal | null {
  if (!holdsTokens(roles)) {
    return { code: 'forbidden', message: 'Only captains and the board can reserve for a team.' };
  }
  if (amount === 1 && amountLeft === 1) {
    const message = `Only 1 is left, which is too few: a team reservation is for at least ${TEAM_MINIMUM}.`;
    return { code: 'too_few_for_team', message };
  }
  const maximum = teamMaximum(roles);
  if (amount >= TEAM_MINIMUM && amount <= maximum) return null;
  return {
    code: 'wrong_amount',
    message: `A team reservation is for ${TEAM_MINIMUM} to ${maximum} units.`,
  };
}

function refuseShortage(booking: Booking): BookingRefusal | null {
  if (booking.amount > booking.amountLeft) {
    const message =
      booking.amountLeft > 0
        ? `Only ${booking.amountLeft} left on this date.`
        : 'This equipment is fully booked on this date.';
    return { code: 'not_enough_equipment', message };
  }
  if (tokenCost(booking) <= booking.tokens) return null;
  return {
    code: 'not_enough_tokens',
    message: 'You do not have enough tokens for this reservation.',
  };
}
