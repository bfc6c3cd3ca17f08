import { formatDay } from '@guildhall/rules/common/calendar';
import type { ClubEvent } from '../api/types';

/** Pairs of a heading such as `March 2027` and that month's events, in the order given. */
export function groupByMonth(events: ClubEvent[]): [string, ClubEvent[]][] {
  const months = new Map<string, ClubEvent[]>();
  for (const event of events) {
    const month = formatDay(event.date, { month: 'long', year: 'numeric' });
    months.set(month, [...(months.get(month) ?? []), event]);
  }
  return [...months];
}
