import type { Refusal } from '../common/access';
import { type Day, daysBetween, isDay } from '../common/calendar';

const MAX_DAYS = 366;

/** Both ends are inclusive. */
export interface DayRange {
  from: Day;
  to: Day;
}

export function refuseRange({ from, to }: DayRange, most = MAX_DAYS): Refusal<'bad_range'> | null {
  const code = 'bad_range';
  if (!isDay(from) || !isDay(to)) return { code, message: 'Choose a first and a last day.' };
  if (to < from) return { code, message: 'The last day cannot be before the first.' };
  if (daysBetween(from, to) < most) return null;
  return { code, message: `A range covers ${most} days at most.` };
}

/** Why these days cannot be closed or reopened any more. */
export function refuseEnded({ to }: DayRange, today: Day): Refusal<'past_date'> | null {
  if (to >= today) return null;
  return { code: 'past_date', message: 'These days have passed, and are final.' };
}
