import { addDays, type Day, dayAt, daysBetween, startOfDay } from '../common/calendar';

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

/** An hour after a solve, or at the club's next midnight after a failure. */
export function nextRoundAt(end: { solved: boolean; at: Date }, timeZone: string): Date {
  if (end.solved) return new Date(end.at.getTime() + PAUSE_AFTER_SOLVE_MS);
  return startOfDay(addDays(dayAt(end.at, timeZone), 1), timeZone);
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
