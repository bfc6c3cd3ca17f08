import { randomUUID } from 'node:crypto';
import { ATTEMPTS, type Game } from '@guildhall/rules/pokebot/rounds';
import { desc, eq } from 'drizzle-orm';
import { holdLock } from '../../../core/db/transaction';
import { conflict } from '../../../core/http/failure';
import { pick } from '../../../core/random';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { lookOf } from '../partner/appearance';
import { requirePartner } from '../partner/findPartner';
import { playerNameOf } from '../playerName';
import { ruleSets } from './rules/ruleSets';
import { judgeSpecies } from './rules/speciesRules';
import { judgeWord } from './rules/wordle';
import type { dailyRounds, Puzzle, rounds } from './tables';

// How a round goes, whether the whole club plays it or one person does.

/** An answer does not come back within this many rounds. */
const REPEAT_DISTANCE = 30;

/** A game's shared and daily rounds are drawn in turn, so that each can avoid the other's answer. */
export async function lockDraws(tx: Context, game: Game): Promise<void> {
  await holdLock(tx, `pokebot.draw ${game}`);
}

export async function recentAnswers(
  { db }: Context,
  table: typeof rounds | typeof dailyRounds,
  game: Game,
  count = REPEAT_DISTANCE,
): Promise<string[]> {
  const recent = await db
    .select({ answer: table.answer })
    .from(table)
    .where(eq(table.game, game))
    .orderBy(desc(table.number))
    .limit(count);
  return recent.map(({ answer }) => answer);
}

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

/** A daily or practice round as its player sees it. The answer comes only once it has ended. */
export async function describeSoloRound(
  context: Context,
  user: User,
  round: Puzzle & { id: number; guesses: string[] },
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
