import { type Day, daysBetween } from '@guildhall/rules/calendar';
import { badRequest } from '../http/failure';

const MAX_DAYS = 366;

/** Both ends are inclusive. */
export interface DayRange {
  from: Day;
  to: Day;
}

export function checkRange({ from, to }: DayRange): void {
  if (to < from) throw badRequest('bad_range', 'The last day cannot be before the first.');
  if (daysBetween(from, to) >= MAX_DAYS) {
    throw badRequest('bad_range', `A range covers ${MAX_DAYS} days at most.`);
  }
}
