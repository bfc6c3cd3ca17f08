import { type Day, formatDay } from '@guildhall/rules/common/calendar';

/** `23 October 2026`. An entry is still read years later. */
export function fullDay(day: Day): string {
  return formatDay(day, { dateStyle: 'long' });
}
