import { type LetterFeedback, WORD_LENGTH } from '@guildhall/rules/pokebot/wordle';

interface MarkedWord {
  guess: string;
  feedback: LetterFeedback[];
}

export const FEEDBACK_TEXTS: Record<LetterFeedback, string> = {
  correct: 'in the right place',
  present: 'in another place',
  absent: 'not in the word',
};

const STRENGTH: Record<LetterFeedback, number> = { absent: 0, present: 1, correct: 2 };

/** What is left of typed or pasted text when only the boxes' letters are kept. */
export function toDraft(text: string): string {
  const letters = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  return letters.slice(0, WORD_LENGTH);
}

/** The best that is known about each letter that has been tried. */
export function knownLetters(words: MarkedWord[]): Map<string, LetterFeedback> {
  const known = new Map<string, LetterFeedback>();
  for (const { guess, feedback } of words) {
    feedback.forEach((mark, place) => {
      const letter = guess.charAt(place);
      if (STRENGTH[mark] >= STRENGTH[known.get(letter) ?? 'absent']) known.set(letter, mark);
    });
  }
  return known;
}

export function describeWord({ guess, feedback }: MarkedWord): string {
  const letters = feedback.map((mark, place) => {
    // A spare copy of a letter is marked absent, although the word has that letter.
    const letter = guess.charAt(place);
    const isSpare = mark === 'absent' && knownLetters([{ guess, feedback }]).get(letter) !== mark;
    return `${letter.toUpperCase()} ${isSpare ? 'one too many' : FEEDBACK_TEXTS[mark]}`;
  });
  return `${guess}. ${letters.join(', ')}`;
}
