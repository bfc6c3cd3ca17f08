import { isWordShaped, type LetterFeedback, wordFeedback } from '@guildhall/rules/pokebot/wordle';
import { badRequest } from '../../../../core/http/failure';
import { words } from '../../data/dex';
import type { RuleSet } from './ruleSet';

export function judgeWord(
  answer: string,
  guess: string,
): { guess: string; feedback: LetterFeedback[] } {
  return { guess, feedback: wordFeedback(answer, guess) };
}

export const wordle: RuleSet = {
  path: '/pokebot/wordle',
  candidates: async () => words().answers.map((answer) => ({ answer, clueKind: null })),

  readGuess(typed) {
    const word = typed.toLowerCase();
    if (!isWordShaped(word)) {
      throw badRequest('unknown_guess', 'A guess is exactly five letters, from A to Z.');
    }
    if (!words().allowed.has(word)) {
      throw badRequest('unknown_guess', `${word.toUpperCase()} is not in the word list.`);
    }
    return word;
  },

  reveal: (word) => ({ name: word }),
  clue: async () => ({}),
  historyAnswer: (word) => ({ correct_word: word }),
  historyGuess: judgeWord,
};
