import { type Day, dayAt, formatDay, instantAt } from '@guildhall/rules/common/calendar';
import { zoneNote } from '@guildhall/rules/common/clubTime';
import {
  formatTimes,
  hasPassed,
  hasStarted,
  isSeveralDays,
  type Moment,
  spanOf,
  type Timing,
} from '@guildhall/rules/zephyr/span';
import { useClub, useNow } from '@guildhall/sdk';
import { relativeDay } from '../dates/days';

export function useMoment(): Moment {
  return { now: useNow(), timeZone: useClub().timeZone };
}

/** What follows hours that start at `time` on that day. A whole day needs no zone. */
export function zoneNoteOn(day: Day, time: string | null | undefined, timeZone: string): string {
  return time ? zoneNote(instantAt(day, time, timeZone), timeZone) : '';
}

/** `19:00–22:00`, or `20:00 to Sunday 08:00 Amsterdam time`. Null for one day without times. */
export function describeTimes(timing: Timing, timeZone: string): string | null {
  const { start, end } = spanOf(timing, timeZone);
  if (isSeveralDays(timing)) {
    const last = [formatDay(timing.endDate), timing.endTime].filter(Boolean).join(' ');
    if (!timing.startTime) return `until ${last}`;
    return `${timing.startTime} to ${last}${zoneNote(start, timeZone)}`;
  }
  if (!timing.startTime) return null;
  // An end at midnight still belongs to the evening.
  const endsOn = dayAt(new Date(end.getTime() - 1), timeZone);
  const times =
    timing.endTime && endsOn > timing.date
      ? `${timing.startTime} to ${formatDay(dayAt(end, timeZone), { weekday: 'long' })} ${timing.endTime}`
      : formatTimes(timing);
  return `${times}${zoneNote(start, timeZone)}`;
}

/** `Happening now`, `Today`, `In 3 days`. Without both times, nobody knows that it is going on. */
export function describeDistance(timing: Timing, moment: Moment): string {
  const today = dayAt(moment.now, moment.timeZone);
  const isRunning = hasStarted(timing, moment) && !hasPassed(timing, moment);
  if (!isRunning) return relativeDay(timing.date, today);
  return timing.endTime || today > timing.date ? 'Happening now' : 'Today';
}
