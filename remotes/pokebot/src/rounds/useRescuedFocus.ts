import { type RefObject, useEffect, useRef } from 'react';

/**
 * For a card that may replace the guess form. If the form took the focus away with it, the card's
 * heading takes it over, and screen readers say what happened.
 */
export function useRescuedFocus(replacesForm: boolean): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (replacesForm && document.activeElement === document.body) heading.current?.focus();
  }, [replacesForm]);
  return heading;
}
