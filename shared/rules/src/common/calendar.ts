import { parseDate, parseDateTime } from '@internationalized/date';
import { dateFormat } from './dateFormat';

/** A calendar date, `yyyy-mm-dd`. Days compare correctly as strings. */
export type Day = string;

const DAY_MS = 86_400_000;

export function isDay(text: string): boolean {
  const time = /^2\d{3}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** Every page needs this, so it does without the 5 kB of the date library. */
export function dayAt(instant: Date, timeZone: string): Day {
  const format = dateFormat({ timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  const parts = new Map(format.formatToParts(instant).map(({ type, value }) => [type, value]));
  return `${parts.get('year')}-${parts.get('month')}-${parts.get('day')}`;
}

export function startOfDay(day: Day, timeZone: string): Date {
  return parseDate(day).toDate(timeZone);
}

/** The instant at which the club's clocks show `time` (`hh:mm`) on `day`. */
export function instantAt(day: Day, time: string, timeZone: string): Date {
  return parseDateTime(`${day}T${time}`).toDate(timeZone);
}

// Arithmetic runs on UTC midnights, which have no clock changes.
export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Months are `yyyy-mm`. */
export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Monday is 1 and Sunday is 7. */
export function weekday(day: Day): number {
  return new Date(day).getUTCDay() || 7;
}

export function mondayOf(day: Day): Day {
  return addDays(day, 1 - weekday(day));
}

/** Writes a day the same for every reader, whatever zone their device is in. */
export function formatDay(
  day: Day,
  options: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' },
): string {
  return dateFormat({ ...options, timeZone: 'UTC' }).format(new Date(day));
}
