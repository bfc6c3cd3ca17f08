import { type Day, daysBetween } from '@guildhall/rules/common/calendar';

const relative = new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' });

/** `Today`, `Tomorrow`, `In 3 days`, `2 days ago`. */
export function relativeDay(day: Day, today: Day): string {
  const text = relative.format(daysBetween(today, day), 'day');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `this week`, `next week`, `in 3 weeks`. */
export function relativeWeek(monday: Day, thisMonday: Day): string {
  return relative.format(daysBetween(thisMonday, monday) / 7, 'week');
}
