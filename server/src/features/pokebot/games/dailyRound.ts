import { addDays, type Day, startOfDay } from '@guildhall/rules/common/calendar';
import { DAILY_XP } from '@guildhall/rules/pokebot/levels';
import { ATTEMPTS, currentStreak, type Game } from '@guildhall/rules/pokebot/rounds';
import { and, count, desc, eq, isNotNull } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { lockPartner } from '../partner/findPartner';
import { rewardPlayer } from '../partner/grantXp';
import { playerName } from '../playerName';
import {
  attempt,
  describeSoloRound,
  drawPuzzle,
  lockDraws,
  recentAnswers,
  roundOver,
} from './puzzle';
import { type DailyPlay, type DailyRound, dailyPlays, dailyRounds, rounds } from './tables';

// One puzzle a day for each game, which every player plays alone.

const SHARED_ROUNDS_AVOIDED = 10;
const BEST_LISTED = 5;

/** The day's first caller draws it. */
export async function dailyRound(context: Context, game: Game): Promise<DailyRound> {
  const day = today(context);
  const [round] = await context.db
    .select()
    .from(dailyRounds)
    .where(and(eq(dailyRounds.game, game), eq(dailyRounds.day, day)));
  if (round) return round;

  await transaction(context, async (tx) => {
    await lockDraws(tx, game);
    const { attemptsLeft, success, ...clue } = await drawPuzzle(tx, game, [
      ...(await recentAnswers(tx, dailyRounds, game)),
      ...(await recentAnswers(tx, rounds, game, SHARED_ROUNDS_AVOIDED)),
    ]);
    const number = (await tx.db.$count(dailyRounds, eq(dailyRounds.game, game))) + 1;
    await tx.db
      .insert(dailyRounds)
      .values({ ...clue, day, number })
      .onConflictDoNothing();
  });
  return dailyRound(context, game);
}

/** The user's play of that day. Before their first guess it is blank, and is not stored. */
export async function findPlay(
  { db }: Context,
  user: User,
  { game, day }: { game: Game; day: Day },
): Promise<DailyPlay> {
  const [last] = await db
    .select()
    .from(dailyPlays)
    .where(and(eq(dailyPlays.fingerprint, user.fingerprint), eq(dailyPlays.game, game)))
    .orderBy(desc(dailyPlays.day))
    .limit(1);
  if (last && last.day >= day) return last;
  return {
    fingerprint: user.fingerprint,
    userId: user.id,
    game,
    day,
    guesses: [],
    attemptsLeft: ATTEMPTS[game],
    success: null,
    finishedAt: null,
    streak: last?.success ? currentStreak(last, day) : 0,
    bestStreak: last?.bestStreak ?? 0,
  };
}

export function describeDailyStreak(play: DailyPlay): Schemas['Streak'] {
  return { current: play.streak, best: play.bestStreak, played_today: play.success !== null };
}

async function clubResults(
  { db }: Context,
  viewer: User,
  { game, day }: DailyRound,
): Promise<Schemas['DailyResults']> {
  const { success, attemptsLeft, finishedAt, fingerprint } = dailyPlays;
  const isFinished = and(eq(dailyPlays.game, game), eq(dailyPlays.day, day), isNotNull(success));
  const tallies = await db
    .select({ success, attemptsLeft, players: count() })
    .from(dailyPlays)
    .where(isFinished)
    .groupBy(success, attemptsLeft);
  const best = await db
    .select({ username: playerName, attemptsLeft, fingerprint })
    .from(dailyPlays)
    .leftJoin(users, eq(users.id, dailyPlays.userId))
    .where(and(isFinished, eq(success, true)))
    .orderBy(desc(attemptsLeft), finishedAt)
    .limit(BEST_LISTED);
  const playersWith = (solved: boolean, left: number): number =>
    tallies.find((one) => one.success === solved && one.attemptsLeft === left)?.players ?? 0;

  return {
    solved_in: Array.from({ length: ATTEMPTS[game] }, (_, misses) =>
      playersWith(true, ATTEMPTS[game] - misses - 1),
    ),
    failed: playersWith(false, 0),
    best: best.map((one) => ({
      username: one.username,
      guesses: ATTEMPTS[game] - one.attemptsLeft,
      is_mine: one.fingerprint === viewer.fingerprint,
    })),
  };
}

async function describeRound(
  context: Context,
  user: User,
  round: DailyRound,
  play: DailyPlay,
): Promise<Schemas['DailyRound']> {
  return {
    ...(await describeSoloRound(context, user, { ...round, ...play })),
    number: round.number,
    streak: describeDailyStreak(play),
    ends_at: startOfDay(addDays(round.day, 1), context.settings.timeZone).toISOString(),
    results: play.success === null ? undefined : await clubResults(context, user, round),
  };
}

/** A refusal rolls the transaction back, and so costs nothing. */
export async function guessInDaily(
  tx: Context,
  user: User,
  round: DailyRound,
  typed: string,
): Promise<Schemas['DailyRound']> {
  // One person's simultaneous guesses queue here, before the first has a row to lock.
  await lockPartner(tx, user.id);
  const before = await findPlay(tx, user, round);
  if (before.success !== null || before.day !== round.day) throw roundOver();

  const { guess, ...standing } = attempt({ ...round, ...before }, typed, before.guesses);
  const play = { ...before, ...standing, userId: user.id, guesses: [...before.guesses, guess] };
  let reward: Schemas['GuessReward'] | undefined;
  if (play.success !== null) {
    play.finishedAt = tx.clock.now();
    play.streak = play.success ? play.streak + 1 : 0;
    play.bestStreak = Math.max(play.bestStreak, play.streak);
    reward = await rewardPlayer(tx, user.id, play.success ? DAILY_XP.solved : DAILY_XP.failed);
    await publishChange(tx, `pokebot.daily.${round.game}`);
  }
  await tx.db
    .insert(dailyPlays)
    .values(play)
    .onConflictDoUpdate({
      target: [dailyPlays.fingerprint, dailyPlays.game, dailyPlays.day],
      set: play,
    });
  return { ...(await describeRound(tx, user, round, play)), reward };
}

export const dailyHandlers = {
  async getDailyRound({ context, user, params }) {
    const round = await dailyRound(context, params.game);
    return describeRound(context, user, round, await findPlay(context, user, round));
  },

  async guessInDailyRound({ context, user, params, body }) {
    const round = await dailyRound(context, params.game);
    if (body.round_id !== undefined && body.round_id !== round.id) throw roundOver();
    return transaction(context, (tx) => guessInDaily(tx, user, round, body.guess));
  },
} satisfies Handlers;
