import { formatDay } from '@guildhall/rules/common/calendar';
import { formatTimes } from '@guildhall/rules/zephyr/events';
import type { ClubEvent } from './tables';

/** `Friday 30 October, 19:00–22:00 at The Hall` */
export function whenAndWhere(event: ClubEvent): string {
  const when = [formatDay(event.date), formatTimes(event)].filter(Boolean).join(', ');
  return `${when} at ${event.location}`;
}
