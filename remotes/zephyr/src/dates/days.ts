import { type Day, daysBetween, formatDay, isDay } from '@guildhall/rules/common/calendar';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { useSearchParams } from 'react-router';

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

/** `26 Oct`. */
export function shortDay(day: Day): string {
  return formatDay(day, { day: 'numeric', month: 'short' });
}

interface DayParam {
  /** Null when the address has no such parameter, or it holds no date. */
  day: Day | null;
  isMalformed: boolean;
  setDay: (day: Day) => void;
}

/** A day kept in the address, so that a view can be linked to and survives a reload. */
export function useDayParam(name: string): DayParam {
  const [params, setParams] = useSearchParams();
  const text = params.get(name);
  const day = text && isDay(text) ? text : null;
  return {
    day,
    isMalformed: Boolean(text) && !day,
    setDay: (next) => setParams({ [name]: next }, { replace: true }),
  };
}

const FULL: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
};

export function describeRange({ from, to }: DayRange): string {
  return from === to ? formatDay(from, FULL) : `${formatDay(from, FULL)} to ${formatDay(to, FULL)}`;
}
