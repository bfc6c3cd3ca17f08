import { addDays, type Day, daysBetween, instantAt } from '../common/calendar';
import { dateFormat } from '../common/dateFormat';
import type { Moment, Span } from './span';

// Training is counted in minutes on the club's clocks, so what touches or overlaps on paper does
// so on every date, the nights of a clock change included.

export const DAY_MINUTES = 24 * 60;

/** As people write them, `hh:mm`. Both are null for the whole day. */
export interface Times {
  from: string | null;
  to: string | null;
}

/** Minutes from a midnight. The start belongs to them and the end does not. */
export interface Hours {
  start: number;
  end: number;
}

/** A day, and the hours that count from its midnight. Null is the whole day. */
export interface Sitting {
  date: Day;
  hours: Hours | null;
}

export const WHOLE_DAY: Hours = { start: 0, end: DAY_MINUTES };

const TO_THE_MINUTE: Intl.DateTimeFormatOptions = {
  year: 'numeric',
  month: 'numeric',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
  hourCycle: 'h23',
};

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function timeOf(minutes: number): string {
  const parts = [Math.floor(minutes / 60) % 24, minutes % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** An end before the start is the next morning. */
export function hoursOf({ from, to }: Partial<Times>): Hours | null {
  if (!from || !to) return null;
  return { start: minutesOf(from), end: minutesOf(to) + (to < from ? DAY_MINUTES : 0) };
}

export function timesOf(hours: Hours | null): Times {
  return hours ? { from: timeOf(hours.start), to: timeOf(hours.end) } : { from: null, to: null };
}

/** `19:00–21:00`, or null for the whole day. */
export function formatHours({ from, to }: Partial<Times>): string | null {
  return from && to ? `${from}–${to}` : null;
}

export function shift({ start, end }: Hours, days: number): Hours {
  return { start: start + days * DAY_MINUTES, end: end + days * DAY_MINUTES };
}

export function overlap(one: Hours, other: Hours): boolean {
  return one.start < other.end && other.start < one.end;
}

/** Counted from the start of 1970, so that those of different days compare. */
export function clubMinutes({ date, hours }: Sitting): Hours {
  return shift(hours ?? WHOLE_DAY, daysBetween('1970-01-01', date));
}

/** What the club's clocks show, counted as `clubMinutes` does. */
export function clubMinute({ now, timeZone }: Moment): number {
  const parts = dateFormat({ ...TO_THE_MINUTE, timeZone }).formatToParts(now);
  const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
  return (
    Date.UTC(part('year'), part('month') - 1, part('day'), part('hour'), part('minute')) / 60_000
  );
}

export function hasEnded(sitting: Sitting, moment: Moment): boolean {
  return clubMinutes(sitting).end <= clubMinute(moment);
}

/** A time that the clocks skip is reached as they jump, which keeps times in their order. */
function firstInstant(minute: number, timeZone: string): Date {
  const day = addDays('1970-01-01', Math.floor(minute / DAY_MINUTES));
  const now = instantAt(day, timeOf(minute), timeZone);
  return clubMinute({ now, timeZone }) > minute ? firstInstant(minute + 1, timeZone) : now;
}

export function spanOfSitting(sitting: Sitting, timeZone: string): Span {
  const { start, end } = clubMinutes(sitting);
  return { start: firstInstant(start, timeZone), end: firstInstant(end, timeZone) };
}

/** The most units that are in use at one moment of `during`. */
export function peakUnits(held: (Sitting & { amount: number })[], during: Sitting): number {
  const window = clubMinutes(during);
  const changes = held
    .map((sitting) => ({ ...clubMinutes(sitting), amount: sitting.amount }))
    .filter((use) => overlap(use, window))
    .flatMap(({ start, end, amount }) => [
      { minute: start, units: amount },
      { minute: end, units: -amount },
    ])
    // Within a minute, what is handed back is free for the next.
    .sort((a, b) => a.minute - b.minute || a.units - b.units);
  let inUse = 0;
  let peak = 0;
  for (const { units } of changes) {
    inUse += units;
    peak = Math.max(peak, inUse);
  }
  return peak;
}
