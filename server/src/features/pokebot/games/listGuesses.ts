import { desc, eq, inArray } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { playerName } from '../playerName';
import { guesses } from './tables';

export type Guess = typeof guesses.$inferSelect & { username: string };

/** Newest first. */
export async function listGuesses(context: Context, roundIds: number[]): Promise<Guess[]> {
  const rows = await context.db
    .select({ guess: guesses, username: playerName })
    .from(guesses)
    .leftJoin(users, eq(users.id, guesses.userId))
    .where(inArray(guesses.roundId, roundIds))
    .orderBy(desc(guesses.id));
  return rows.map(({ guess, username }) => ({ ...guess, username }));
}

/** The part of a guess that is the same in every game. */
export function describeGuesser(
  guess: Guess,
  viewerId: number,
): Omit<Schemas['WordGuess'], 'guess' | 'feedback'> {
  return {
    id: guess.id,
    username: guess.username,
    sprite: guess.sprite,
    is_mine: guess.userId === viewerId,
    created_at: guess.createdAt.toISOString(),
  };
}
