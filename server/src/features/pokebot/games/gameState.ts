import type { Game } from '@guildhall/rules/pokebot/rounds';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { lookOf } from '../partner/appearance';
import { findPartner } from '../partner/findPartner';
import { currentRound } from './currentRound';
import { listGuesses } from './listGuesses';
import { ruleSets } from './rules/ruleSets';
import { readStreak } from './streaks';
import type { Round } from './tables';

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
  const [round, partner, streak] = await Promise.all([
    currentRound(context, game),
    findPartner(context, user.id),
    readStreak(context, user, game),
  ]);
  const day = today(context);
  const state = {
    success: round.success,
    attempts: round.attemptsLeft,
    solved_at: round.success && round.endedAt ? round.endedAt.toISOString() : null,
    already_guessed: streak.played_today,
    user_pokemon: { sprite: partner ? spriteUrl(lookOf(partner)) : null },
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
