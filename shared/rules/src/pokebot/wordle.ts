export const WORD_LENGTH = 5;

export type LetterFeedback = 'correct' | 'present' | 'absent';

export function isWordShaped(text: string): boolean {
  return text.length === WORD_LENGTH && /^[a-z]+$/.test(text);
}

/** Each letter of the answer is claimed once: by an exact match first, then from the left. */
export function wordFeedback(answer: string, guess: string): LetterFeedback[] {
  const unclaimed = [...answer].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === answer[place]) return 'correct';
    const found = unclaimed.indexOf(letter);
    if (found === -1) return 'absent';
    unclaimed.splice(found, 1);
    return 'present';
  });
}
