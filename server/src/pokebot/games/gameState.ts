import type { Game } from '@guildhall/rules/rounds';
import { and, desc, eq, sql } from 'drizzle-orm';
import { today } from '../../clock';
import type { Context } from '../../context';
import { prepared } from '../../db/prepared';
import type { Schemas } from '../../http/handlers';
import type { User } from '../../users/user';
import { spriteUrl } from '../art/sprites';
import { lookOf } from '../partner/lookOf';
import { partners } from '../partner/tables';
import { isSpent, startRound } from './currentRound';
import { describeStreak } from './dailyGuess';
import { listGuesses } from './listGuesses';
import { ruleSets } from './rules/ruleSets';
import { dailyGuesses, type Round, rounds } from './tables';

// Every open game page polls this, so an open round takes a single query.
const stateQuery = prepared('pokebot_game_state', (db) =>
  db
    .select({
      round: rounds,
      lastGuess: dailyGuesses,
      partner: { dex: partners.dex, gender: partners.gender, shiny: partners.shiny },
    })
    .from(rounds)
    .leftJoin(
      dailyGuesses,
      and(
        eq(dailyGuesses.fingerprint, sql.placeholder('fingerprint')),
        eq(dailyGuesses.game, rounds.game),
      ),
    )
    .leftJoin(partners, eq(partners.userId, sql.placeholder('userId')))
    .where(eq(rounds.game, sql.placeholder('game')))
    .orderBy(desc(rounds.number))
    .limit(1),
);

async function describeEnding(
  context: Context,
  round: Round,
): Promise<Partial<Schemas['RoundDetails']>> {
  if (round.success === null) return {};
  const [winner] = round.success ? await listGuesses(context, [round.id]) : [];
  return {
    answer: ruleSets[round.game].reveal(round.answer),
    winner: winner && { username: winner.username, sprite: winner.sprite },
    next_game_at: round.nextAt?.toISOString(),
  };
}

/** The round, and what all three games tell this user about it. */
export async function gameState(
  context: Context,
  user: User,
  game: Game,
): Promise<{ round: Round; state: Schemas['WordleGame'] }> {
  const [row] = await stateQuery(context).execute({
    game,
    userId: user.id,
    fingerprint: user.fingerprint,
  });
  if (!row || isSpent(context, row.round)) {
    await startRound(context, game, row?.round);
    return gameState(context, user, game);
  }

  const { round, lastGuess, partner } = row;
  const day = today(context);
  const streak = describeStreak(lastGuess, day);
  const state = {
    success: round.success,
    attempts: round.attemptsLeft,
    solved_at: round.success && round.endedAt ? round.endedAt.toISOString() : null,
    already_guessed: streak.played_today,
    user_pokemon: { sprite: partner && spriteUrl(lookOf(partner)) },
    total_games_generated_today: round.startedOn === day ? round.numberOfDay : 0,
    round: {
      id: round.id,
      number: round.number,
      streak,
      clue_kind: round.clueKind ?? undefined,
      ...(await describeEnding(context, round)),
    },
  };
  return { round, state };
}
