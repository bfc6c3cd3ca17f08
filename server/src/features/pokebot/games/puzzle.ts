import { randomUUID } from 'node:crypto';
import { ATTEMPTS, type Game } from '@guildhall/rules/pokebot/rounds';
import { conflict } from '../../../core/http/failure';
import { pick } from '../../../core/random';
import type { Context } from '../../../platform/plugin/context';
import { ruleSets } from './rules/ruleSets';
import type { Puzzle } from './tables';

// How a round goes, whether the whole club plays it or one person practises.

export async function drawPuzzle(
  context: Context,
  game: Game,
  avoid: string[] = [],
): Promise<Puzzle> {
  const candidates = await ruleSets[game].candidates(context);
  const fresh = candidates.filter(({ answer }) => !avoid.includes(answer));
  return {
    ...pick(context.random, fresh),
    game,
    clueId: randomUUID(),
    clueSecret: randomUUID(),
    attemptsLeft: ATTEMPTS[game],
    success: null,
  };
}

export function roundOver(): Error {
  return conflict('round_over', 'That round has ended, so your guess was not used.');
}

export type Attempt = { guess: string } & Pick<Puzzle, 'attemptsLeft' | 'success'>;

/** Where an open round stands after a guess. Refuses one that is unknown or was tried before. */
export function attempt(puzzle: Puzzle, typed: string, tried: string[]): Attempt {
  const rules = ruleSets[puzzle.game];
  const guess = rules.readGuess(typed);
  if (tried.includes(guess)) {
    const { name } = rules.reveal(guess);
    throw conflict('already_tried', `"${name}" has already been tried in this round.`);
  }
  const attemptsLeft = puzzle.attemptsLeft - 1;
  if (guess === puzzle.answer) return { guess, attemptsLeft, success: true };
  return { guess, attemptsLeft, success: attemptsLeft === 0 ? false : null };
}
