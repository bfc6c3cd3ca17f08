import { addDays, type Day, instantAt, startOfDay } from '../common/calendar';

/** When something is, as people wrote it down. Times are `hh:mm` on the club's clocks. */
export interface Timing {
  date: Day;
  /** The last of several days. */
  endDate?: Day | null;
  startTime?: string | null;
  endTime?: string | null;
}

/** The start belongs to it, and the end does not. */
export interface Span {
  start: Date;
  end: Date;
}

/** An instant, and the zone of the club that it is judged in. */
export interface Moment {
  now: Date;
  timeZone: string;
}

export function isSeveralDays<Timed extends Timing>(
  timing: Timed,
): timing is Timed & { endDate: Day } {
  return (timing.endDate ?? timing.date) > timing.date;
}

/** Within one date, an end before the start is the next morning. */
export function lastDay({ date, endDate, startTime, endTime }: Timing): Day {
  if (endDate && endDate > date) return endDate;
  return startTime && endTime && endTime < startTime ? addDays(date, 1) : date;
}

function spanIn(timing: Timing, timeZone: string): Span {
  const { date, startTime, endTime } = timing;
  const last = lastDay(timing);
  return {
    start: startTime ? instantAt(date, startTime, timeZone) : startOfDay(date, timeZone),
    end: endTime ? instantAt(last, endTime, timeZone) : startOfDay(addDays(last, 1), timeZone),
  };
}

/** A time that is left out is midnight: before the first day, or after the last. */
export function spanOf(timing: Timing, timeZone: string): Span {
  const { start, end } = spanIn(timing, timeZone);
  if (end > start) return { start, end };

  // A start in the hour that the clocks skip moves past its own end. It keeps its length.
  const planned = spanIn(timing, 'UTC');
  const length = planned.end.getTime() - planned.start.getTime();
  return { start, end: new Date(start.getTime() + length) };
}

export function hasStarted(timing: Timing, { now, timeZone }: Moment): boolean {
  return now >= spanOf(timing, timeZone).start;
}

export function hasPassed(timing: Timing, { now, timeZone }: Moment): boolean {
  return now >= spanOf(timing, timeZone).end;
}

/** `19:00–22:00`, `19:00`, or null without times. */
export function formatTimes({ startTime, endTime }: Omit<Timing, 'date'>): string | null {
  if (!startTime) return null;
  return endTime ? `${startTime}–${endTime}` : startTime;
}
