import { type Day, formatDay } from '@guildhall/rules/common/calendar';

/** `26 Oct`. */
export function shortDay(day: Day): string {
  return formatDay(day, { day: 'numeric', month: 'short' });
}
