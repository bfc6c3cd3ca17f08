import type { Day } from '@guildhall/rules/common/calendar';
import { currentStreak, type Game } from '@guildhall/rules/pokebot/rounds';
import { and, eq } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { conflict } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { type DailyGuess, dailyGuesses } from './tables';

export function describeStreak(last: DailyGuess | null | undefined, day: Day): Schemas['Streak'] {
  if (!last) return { current: 0, best: 0, played_today: false };
  return {
    current: currentStreak(last, day),
    best: last.bestStreak,
    played_today: last.day >= day,
  };
}

export async function readStreaks(
  context: Context,
  fingerprint: string,
): Promise<Schemas['GameStreaks']> {
  const rows = await context.db
    .select()
    .from(dailyGuesses)
    .where(eq(dailyGuesses.fingerprint, fingerprint));
  const streakIn = (game: Game): Schemas['Streak'] =>
    describeStreak(
      rows.find((row) => row.game === game),
      today(context),
    );
  return { wordle: streakIn('wordle'), footprint: streakIn('footprint'), cries: streakIn('cries') };
}

/** Call it holding the game's round, which keeps one person's simultaneous guesses apart. */
export async function spendDailyGuess(tx: Context, fingerprint: string, game: Game): Promise<void> {
  const day = today(tx);
  const [last] = await tx.db
    .select()
    .from(dailyGuesses)
    .where(and(eq(dailyGuesses.fingerprint, fingerprint), eq(dailyGuesses.game, game)));
  const before = describeStreak(last, day);
  if (before.played_today) {
    throw conflict('already_guessed', "You've made your guess for today! Come back tomorrow.");
  }

  const streak = before.current + 1;
  const set = { day, streak, bestStreak: Math.max(before.best, streak) };
  await tx.db
    .insert(dailyGuesses)
    .values({ fingerprint, game, ...set })
    .onConflictDoUpdate({ target: [dailyGuesses.fingerprint, dailyGuesses.game], set });
}
