import { type RefObject, useEffect, useRef, useState } from 'react';

/** Whether the condition has held at any time since mounting, which makes its end news. */
export function useHasBeen(condition: boolean): boolean {
  const [hasBeen, setHasBeen] = useState(condition);
  if (condition && !hasBeen) setHasBeen(true);
  return hasBeen;
}

/** Tells the guesses that arrived while the player watched, which alone are animated. */
export function useIsFresh(guesses: { id: number }[]): (guess: { id: number }) => boolean {
  const [firstIds] = useState(() => new Set(guesses.map((guess) => guess.id)));
  return (guess) => !firstIds.has(guess.id);
}

/**
 * For something that has just replaced a control. If that control took the focus away with it, this
 * element takes it over, and screen readers say what happened.
 */
export function useRescuedFocus<Target extends HTMLElement = HTMLHeadingElement>(
  isNews: boolean,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (isNews && document.activeElement === document.body) target.current?.focus();
  }, [isNews]);
  return target;
}
