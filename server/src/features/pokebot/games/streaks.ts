import { addDays, startOfDay } from '@guildhall/rules/common/calendar';
import { currentStreak, type Game } from '@guildhall/rules/pokebot/rounds';
import { and, eq, gte, lt, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { conflict } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { type DailyGuess, dailyGuesses, rounds } from './tables';

// A player's one guess a day in each shared game, and the streak that those make.

/** Each failed round closes its game for one day. Counts those between the last guess and today. */
async function closedDaysSince(context: Context, last: DailyGuess): Promise<number> {
  const [from, until] = [addDays(last.day, 1), today(context)];
  if (from >= until) return 0;
  const { timeZone } = context.settings;
  return context.db.$count(
    rounds,
    and(
      eq(rounds.game, last.game),
      not(rounds.success),
      gte(rounds.endedAt, startOfDay(from, timeZone)),
      lt(rounds.endedAt, startOfDay(until, timeZone)),
    ),
  );
}

export async function readStreak(
  context: Context,
  { fingerprint }: User,
  game: Game,
): Promise<Schemas['Streak']> {
  const [last] = await context.db
    .select()
    .from(dailyGuesses)
    .where(and(eq(dailyGuesses.fingerprint, fingerprint), eq(dailyGuesses.game, game)));
  if (!last) return { current: 0, best: 0, played_today: false };
  const day = today(context);
  return {
    current: currentStreak(last, day, await closedDaysSince(context, last)),
    best: last.bestStreak,
    played_today: last.day >= day,
  };
}

/** Call it holding the game's round, which keeps one person's simultaneous guesses apart. */
export async function spendDailyGuess(tx: Context, user: User, game: Game): Promise<void> {
  const before = await readStreak(tx, user, game);
  if (before.played_today) {
    throw conflict('already_guessed', "You've made your guess for today! Come back tomorrow.");
  }

  const streak = before.current + 1;
  const set = { day: today(tx), streak, bestStreak: Math.max(before.best, streak) };
  await tx.db
    .insert(dailyGuesses)
    .values({ fingerprint: user.fingerprint, game, ...set })
    .onConflictDoUpdate({ target: [dailyGuesses.fingerprint, dailyGuesses.game], set });
}
