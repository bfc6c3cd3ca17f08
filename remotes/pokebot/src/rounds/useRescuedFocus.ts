import { type RefObject, useEffect, useRef } from 'react';

/**
 * For a card that replaces the guess form. If the form took the focus away with it, the card
 * takes it over, and screen readers say what happened.
 */
export function useRescuedFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const wasLost = document.activeElement === document.body && navigator.userActivation?.isActive;
    if (wasLost) heading.current?.focus();
  }, []);
  return heading;
}
