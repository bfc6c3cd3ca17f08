import { expect, test } from 'vitest';
import { wordGuesses } from '../samples/sampleRounds';
import { describeWord, knownLetters, toDraft } from './letters';

test.each([
  [' Crane\n', 'crane'],
  ['C-R-A-N-E-S', 'crane'],
  ['éclat', 'eclat'],
  ['12 🎮', ''],
])('%j fills the boxes with %j', (text, draft) => {
  expect(toDraft(text)).toBe(draft);
});

test('a key shows the best that is known of its letter, whatever the order of guesses', () => {
  const guesses = wordGuesses('panda', 'alarm');
  for (const known of [knownLetters(guesses), knownLetters(guesses.toReversed())]) {
    expect([...'apnz'].map((letter) => known.get(letter))).toEqual([
      'correct',
      'present',
      'absent',
      undefined,
    ]);
  }
});

test('a spare copy of a letter is not read out as missing from the word', () => {
  expect(wordGuesses('panda').map(describeWord)).toEqual([
    'panda. P in another place, A in another place, N not in the word, D not in the word, A one too many',
  ]);
});
