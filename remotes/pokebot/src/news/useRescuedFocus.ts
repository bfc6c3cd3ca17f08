import { type RefObject, useEffect, useRef } from 'react';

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
