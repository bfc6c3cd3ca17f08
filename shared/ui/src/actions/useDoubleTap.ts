import { type MouseEvent, useLayoutEffect, useState } from 'react';

const DOUBLE_TAP_MS = 700;

/** Shared by all buttons, since Leave may be another element than the Join that it replaces. */
let lastTap: { x: number; y: number; at: number; label: string } | undefined;

interface DoubleTap {
  isSettling: boolean;
  /** Notes a press, and says whether it is the second half of a double tap. */
  isTail(event: MouseEvent<HTMLElement>): boolean;
}

function labelOf(button: Element): string {
  return button.getAttribute('aria-label') ?? button.textContent;
}

/** How much longer a tap on this button would be the tail of the last one. */
function settlingMs(id: string, writes: boolean): number {
  const left = lastTap ? lastTap.at + DOUBLE_TAP_MS - performance.now() : 0;
  const button = left > 0 && document.querySelector(`[data-button="${id}"]`);
  if (!lastTap || !button || (!writes && labelOf(button) === lastTap.label)) return 0;
  const box = button.getBoundingClientRect();
  const { x, y } = lastTap;
  return x > box.left && x < box.right && y > box.top && y < box.bottom ? left : 0;
}

/**
 * A button rests for a moment after a tap on its spot, if it writes or now means something else.
 * One that only steps or pages can be tapped as fast as one likes.
 */
export function useDoubleTap(id: string, writes: boolean): DoubleTap {
  const [isSettling, setSettling] = useState(false);
  const [, setTappedAt] = useState(0);

  // After every render, since any of them may have changed the label.
  useLayoutEffect(() => {
    const left = settlingMs(id, writes);
    if (left > 0) setSettling(true);
    else if (!isSettling) return undefined;
    const timer = setTimeout(() => setSettling(false), Math.ceil(left) + 1);
    return () => clearTimeout(timer);
  });

  function isTail({ detail, clientX, clientY, currentTarget }: MouseEvent): boolean {
    const isByKeyboard = detail === 0;
    if (isByKeyboard) return false;
    if (isSettling) return true;
    lastTap = { x: clientX, y: clientY, at: performance.now(), label: labelOf(currentTarget) };
    setTappedAt(lastTap.at);
    return false;
  }

  return { isSettling, isTail };
}
