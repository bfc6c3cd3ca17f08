import type { Context } from '../../../../platform/plugin/context';
import type { Schemas } from '../../../../platform/plugin/handlers';
import type { ClueKind, Puzzle } from '../tables';

type HistoryGame = Schemas['HistoryGame'];

/** All that sets one game apart from the others. Answers and guesses are in their stored form. */
export interface RuleSet {
  /** The game's page. */
  path: string;
  /** Every possible answer, with the kind of clue that it would get. */
  candidates(context: Context): Promise<{ answer: string; clueKind: ClueKind | null }[]>;
  /** Turns what a player typed into the stored form, or refuses it. */
  readGuess(typed: string): string;
  reveal(stored: string): Schemas['RoundAnswer'];
  /** What everyone may see or hear of a round. */
  clue(
    context: Context,
    puzzle: Puzzle,
  ): Promise<Pick<HistoryGame, 'footprint_img' | 'cries_number'>>;
  historyAnswer(answer: string): Pick<HistoryGame, Extract<keyof HistoryGame, `correct_${string}`>>;
  historyGuess(
    answer: string,
    guess: string,
  ): Omit<Schemas['HistoryGuess'], 'username' | 'correct'>;
}
