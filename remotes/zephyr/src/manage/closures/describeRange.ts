import { formatDay } from '@guildhall/rules/common/calendar';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';

const FULL: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
};

export function describeRange({ from, to }: DayRange): string {
  return from === to ? formatDay(from, FULL) : `${formatDay(from, FULL)} to ${formatDay(to, FULL)}`;
}
