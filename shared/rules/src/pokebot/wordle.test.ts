import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWordShaped, wordFeedback } from './wordle';

test.each([
  ['apple', 'panda', ['present', 'present', 'absent', 'absent', 'absent']],
  ['those', 'geese', ['absent', 'absent', 'absent', 'correct', 'correct']],
  ['level', 'hello', ['absent', 'correct', 'present', 'present', 'absent']],
])('answer %s, guess %s', (answer, guess, feedback) => {
  expect(wordFeedback(answer, guess)).toEqual(feedback);
});

test('a letter is marked as often as both words have it', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 5, maxLength: 5 });
  const count = (text: string): number => text.split('a').length - 1;
  fc.assert(
    fc.property(word, word, (answer, guess) => {
      const marked = wordFeedback(answer, guess).filter(
        (mark, place) => guess[place] === 'a' && mark !== 'absent',
      );
      expect(marked).toHaveLength(Math.min(count(answer), count(guess)));
    }),
    { seed: 1 },
  );
});

test.each(['four', 'sixsix', 'cafés', 'ab1de', 'abcd\n'])(
  '%j is not a word of five letters',
  (text) => {
    expect(isWordShaped(text)).toBe(false);
  },
);
