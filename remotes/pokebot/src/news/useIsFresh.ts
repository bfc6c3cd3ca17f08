import { useState } from 'react';
import type { AnyGuess } from '../rounds/gameRules';

/** Tells the guesses that arrived while the player watched, which alone are animated. */
export function useIsFresh(guesses: AnyGuess[]): (guess: AnyGuess) => boolean {
  const [firstIds] = useState(() => new Set(guesses.map((guess) => guess.id)));
  return (guess) => !firstIds.has(guess.id);
}
