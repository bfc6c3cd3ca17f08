import { GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { and, desc, eq, gte } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import { drawPuzzle, lockDraws, recentAnswers } from './puzzle';
import { dailyRounds, type Round, rounds } from './tables';

async function latestRound({ db }: Context, game: Game): Promise<Round | undefined> {
  const [round] = await db
    .select()
    .from(rounds)
    .where(eq(rounds.game, game))
    .orderBy(desc(rounds.number))
    .limit(1);
  return round;
}

function isSpent(context: Context, round: Round): boolean {
  return round.nextAt !== null && round.nextAt <= context.clock.now();
}

/** Of several callers at once, one starts the round and the others do nothing. */
async function startRound(context: Context, game: Game, last: Round | undefined): Promise<void> {
  const startedOn = today(context);

  await transaction(context, async (tx) => {
    await lockDraws(tx, game);
    const daily = await tx.db
      .select({ answer: dailyRounds.answer })
      .from(dailyRounds)
      .where(and(eq(dailyRounds.game, game), gte(dailyRounds.day, startedOn)));
    const puzzle = await drawPuzzle(tx, game, [
      ...(await recentAnswers(tx, rounds, game)),
      ...daily.map(({ answer }) => answer),
    ]);
    const started = await tx.db
      .insert(rounds)
      .values({
        ...puzzle,
        number: (last?.number ?? 0) + 1,
        startedAt: tx.clock.now(),
        startedOn,
        numberOfDay: last?.startedOn === startedOn ? last.numberOfDay + 1 : 1,
      })
      .onConflictDoNothing()
      .returning({ id: rounds.id });
    if (started.length > 0) await publishChange(tx, `pokebot.${game}`);
  });
}

/** The open round, or the one that ended last until the next is due. Starts a round that is due. */
export async function currentRound(context: Context, game: Game): Promise<Round> {
  const latest = await latestRound(context, game);
  if (latest && !isSpent(context, latest)) return latest;
  await startRound(context, game, latest);
  return currentRound(context, game);
}

/** Lets open pages hear of the next round when it is due, though nobody has asked for it. */
export async function startDueRounds(context: Context): Promise<void> {
  for (const game of GAMES) {
    const latest = await latestRound(context, game);
    if (latest && isSpent(context, latest)) await startRound(context, game, latest);
  }
}
