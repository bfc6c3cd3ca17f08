import { type Day, dayAt } from '@guildhall/rules/common/calendar';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export function today({ clock, settings }: { clock: Clock; settings: { timeZone: string } }): Day {
  return dayAt(clock.now(), settings.timeZone);
}

/** A moment in the future or, with a negative span, in the past. */
export function fromNow({ clock }: { clock: Clock }, milliseconds: number): Date {
  return new Date(clock.now().getTime() + milliseconds);
}
