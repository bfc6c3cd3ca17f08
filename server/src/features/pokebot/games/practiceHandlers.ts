import type { Game } from '@guildhall/rules/pokebot/rounds';
import { and, eq, type SQL } from 'drizzle-orm';
import { transaction } from '../../../core/db/transaction';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers } from '../../../platform/plugin/handlers';
import { attempt, describeSoloRound, drawPuzzle, roundOver } from './puzzle';
import { type PracticeRound, practiceRounds } from './tables';

function isPracticeOf(user: User, game: Game): SQL | undefined {
  return and(eq(practiceRounds.userId, user.id), eq(practiceRounds.game, game));
}

async function ensureRound(context: Context, user: User, game: Game): Promise<PracticeRound> {
  const [round] = await context.db.select().from(practiceRounds).where(isPracticeOf(user, game));
  if (round) return round;
  // The shared answer is not avoided: whatever practice never drew would give it away.
  const puzzle = await drawPuzzle(context, game);
  await context.db
    .insert(practiceRounds)
    .values({ ...puzzle, userId: user.id, guesses: [] })
    .onConflictDoNothing();
  return ensureRound(context, user, game);
}

export const practiceHandlers = {
  async getPracticeRound({ context, user, params }) {
    return describeSoloRound(context, user, await ensureRound(context, user, params.game));
  },

  async startPracticeRound({ context, user, params }) {
    await context.db.delete(practiceRounds).where(isPracticeOf(user, params.game));
    return describeSoloRound(context, user, await ensureRound(context, user, params.game));
  },

  async guessInPractice({ context, user, params, body }) {
    const after = await transaction(context, async (tx) => {
      const [round] = await tx.db
        .select()
        .from(practiceRounds)
        .where(isPracticeOf(user, params.game))
        .for('update');
      if (round?.id !== body.round_id || round.success !== null) throw roundOver();
      const { guess, ...standing } = attempt(round, body.guess, round.guesses);
      const change = { ...standing, guesses: [...round.guesses, guess] };
      await tx.db.update(practiceRounds).set(change).where(eq(practiceRounds.id, round.id));
      return { ...round, ...change };
    });
    return describeSoloRound(context, user, after);
  },
} satisfies Handlers;
