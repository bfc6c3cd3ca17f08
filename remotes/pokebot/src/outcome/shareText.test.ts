import { expect, test } from 'vitest';
import { pokemonRules } from '../pokemonGuess/pokemonRules';
import { rightPokemon, wordGuesses, wrongPokemon } from '../samples/sampleRounds';
import { wordleRules } from '../wordle/WordlePage';
import { shareText } from './shareText';

test('an open round shows the marks so far, oldest first, and points out my own', () => {
  const guesses = wordGuesses('crane', 'panda').map((one) => ({ ...one, is_mine: one.id === 2 }));
  const round = { success: null, attemptsLeft: 6, guesses, clue: {} };
  expect(shareText(wordleRules, round, { number: 42 })).toBe(
    'Wordle #42 2/8 so far\n⬛⬛🟡⬛🟩\n🟡🟡⬛⬛⬛ 👈 me',
  );
});

test('a solved round names no Pokémon', () => {
  const round = { success: true, attemptsLeft: 8, guesses: [rightPokemon, wrongPokemon], clue: {} };
  expect(shareText(pokemonRules('cries'), round, {})).toBe(
    'Rescue Call 2/10\n🟩⬛⬛🔽🔽🔼\n🟩🟩🟩🟩🟩🟩',
  );
});

test('a failed practice round is marked as both', () => {
  const round = { success: false, attemptsLeft: 0, guesses: [], clue: {} };
  expect(shareText(wordleRules, round, { solo: 'practice' })).toBe('Wordle practice X/8');
});

test('a daily round shows its number and marks, and no letter of any guess', () => {
  const guesses = wordGuesses('crane', 'apple').map((one) => ({ ...one, is_mine: true }));
  const round = { success: true, attemptsLeft: 6, guesses, clue: {} };
  expect(shareText(wordleRules, round, { solo: 'daily', number: 12 })).toBe(
    'Wordle daily #12 2/8\n⬛⬛🟡⬛🟩\n🟩🟩🟩🟩🟩',
  );
});
