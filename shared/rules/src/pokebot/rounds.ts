import { type Day, dayAt, daysBetween } from '../common/calendar';

/** Wordle, Sentry Duty and Rescue Call, by their names in the API. */
export const GAMES = ['wordle', 'footprint', 'cries'] as const;

export type Game = (typeof GAMES)[number];

export const GAME_TITLES: Record<Game, string> = {
  wordle: 'Wordle',
  footprint: 'Sentry Duty',
  cries: 'Rescue Call',
};

export const ATTEMPTS: Record<Game, number> = { wordle: 8, footprint: 10, cries: 10 };

const PAUSE_AFTER_SOLVE_MS = 3_600_000;
const QUARTER_HOUR_MS = 900_000;

/** Any zone's midnight is on a quarter of an hour. `startOfDay` would cost each game's page 4 kB. */
function nextMidnight(after: Date, timeZone: string): Date {
  const day = dayAt(after, timeZone);
  let time = after.getTime() - (after.getTime() % QUARTER_HOUR_MS);
  while (dayAt(new Date(time), timeZone) <= day) time += QUARTER_HOUR_MS;
  return new Date(time);
}

/** An hour after a solve, or at the club's next midnight after a failure. */
export function nextRoundAt(end: { solved: boolean; at: Date }, timeZone: string): Date {
  if (end.solved) return new Date(end.at.getTime() + PAUSE_AFTER_SOLVE_MS);
  return nextMidnight(end.at, timeZone);
}

/**
 * A streak lives until a whole club day passes without playing. `excusedDays` counts those since
 * the last on which the club used every attempt, so that the player may have had no turn.
 */
export function currentStreak(
  last: { day: Day; streak: number },
  today: Day,
  excusedDays = 0,
): number {
  return daysBetween(last.day, today) - 1 <= excusedDays ? last.streak : 0;
}
