import type { Game } from '@guildhall/rules/pokebot/rounds';
import { and, eq, type SQL } from 'drizzle-orm';
import { transaction } from '../../../core/db/transaction';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { requirePartner } from '../partner/findPartner';
import { lookOf } from '../partner/lookOf';
import { playerNameOf } from '../playerName';
import { attempt, drawPuzzle, roundOver } from './puzzle';
import { ruleSets } from './rules/ruleSets';
import { judgeSpecies } from './rules/speciesRules';
import { judgeWord } from './rules/wordle';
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

async function describeRound(
  context: Context,
  user: User,
  round: PracticeRound,
): Promise<Schemas['PracticeRound']> {
  const rules = ruleSets[round.game];
  const sprite = spriteUrl(lookOf(await requirePartner(context, user.id)));
  const guesser = { username: playerNameOf(user), sprite, is_mine: true };
  const judgeAll = <Verdict>(judge: (answer: string, guess: string) => Verdict) =>
    round.guesses
      .map((guess, index) => ({ id: index + 1, ...guesser, ...judge(round.answer, guess) }))
      .reverse();

  return {
    id: round.id,
    success: round.success,
    attempts: round.attemptsLeft,
    word_guesses: round.game === 'wordle' ? judgeAll(judgeWord) : [],
    pokemon_guesses: round.game === 'wordle' ? [] : judgeAll(judgeSpecies),
    clue_kind: round.clueKind ?? undefined,
    ...(await rules.clue(context, round)),
    answer: round.success === null ? undefined : rules.reveal(round.answer),
  };
}

export const practiceHandlers = {
  async getPracticeRound({ context, user, params }) {
    return describeRound(context, user, await ensureRound(context, user, params.game));
  },

  async startPracticeRound({ context, user, params }) {
    await context.db.delete(practiceRounds).where(isPracticeOf(user, params.game));
    return describeRound(context, user, await ensureRound(context, user, params.game));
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
    return describeRound(context, user, after);
  },
} satisfies Handlers;
