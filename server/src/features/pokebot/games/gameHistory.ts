import type { Game } from '@guildhall/rules/pokebot/rounds';
import { and, desc, eq, lte } from 'drizzle-orm';
import { MINUTE } from '../../../core/clock';
import { PAGE_SIZE, pageCount } from '../../../core/http/paging';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { currentRound } from './currentRound';
import { type Guess, listGuesses } from './listGuesses';
import { ruleSets } from './rules/ruleSets';
import { type Round, rounds } from './tables';

function minutesToSolve({ success, startedAt, endedAt }: Round): number | null {
  if (!success || !endedAt) return null;
  return Math.floor((endedAt.getTime() - startedAt.getTime()) / MINUTE);
}

async function describeRound(
  context: Context,
  round: Round,
  guesses: Guess[],
): Promise<Schemas['HistoryGame']> {
  const rules = ruleSets[round.game];
  // The guesses of deleted accounts cannot be told apart, so each counts as a player.
  const players = new Set(guesses.map(({ id, userId }) => userId ?? `guess ${id}`));
  return {
    id: round.id,
    number: round.number,
    success: round.success,
    clue_kind: round.clueKind ?? undefined,
    ...(await rules.clue(context, round)),
    ...(round.success === null ? {} : rules.historyAnswer(round.answer)),
    total_participants: players.size,
    duration_minutes: minutesToSolve(round),
    created_at: round.startedAt.toISOString(),
    all_guesses: guesses.map(({ username, guess, createdAt }) => ({
      username,
      correct: guess === round.answer,
      created_at: createdAt.toISOString(),
      ...rules.historyGuess(round.answer, guess),
    })),
  };
}

export async function gameHistory(
  context: Context,
  game: Game,
  query: { page?: number; per_page?: number },
): Promise<Schemas['GameHistory']> {
  const { page = 1, per_page: pageSize = PAGE_SIZE } = query;
  // Round numbers have no gaps, so they give both the count and each page's start.
  const { number: count } = await currentRound(context, game);
  const listed = await context.db
    .select()
    .from(rounds)
    .where(and(eq(rounds.game, game), lte(rounds.number, count - (page - 1) * pageSize)))
    .orderBy(desc(rounds.number))
    .limit(pageSize);
  const guesses = await listGuesses(
    context,
    listed.map(({ id }) => id),
  );
  const games = await Promise.all(
    listed.map((round) =>
      describeRound(
        context,
        round,
        guesses.filter(({ roundId }) => roundId === round.id),
      ),
    ),
  );
  const pages = pageCount(count, pageSize);
  return {
    success: true,
    games,
    pagination: { pages, has_prev: page > 1, has_next: page < pages },
  };
}
