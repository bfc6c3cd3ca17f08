/**
 * A `ref` for something that vanishes when one of its own buttons is pressed. The keyboard's focus
 * then goes back to where it came from. A finger's does not, or a phone would raise its keyboard.
 */
export function returnFocus(element: HTMLElement | null): () => void {
  let cameFrom: HTMLElement | undefined;
  function remember({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && !element?.contains(relatedTarget)) {
      cameFrom = relatedTarget;
    }
  }
  element?.addEventListener('focusin', remember);
  return () => {
    element?.removeEventListener('focusin', remember);
    if (element?.querySelector(':focus-visible')) cameFrom?.focus();
  };
}
