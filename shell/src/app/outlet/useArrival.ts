import type { HostLocation } from '@guildhall/sdk/contract';
import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { SECOND } from '../../platform/browser/timing';

const PATIENCE = 5 * SECOND;

/** How far each history entry was scrolled. */
const positions = new Map<string, number>();

/** A page's content comes later than the page, so this tries until it works or the user takes over. */
function keepTrying(attempt: () => boolean): (() => void) | undefined {
  if (attempt()) return undefined;
  const done = new AbortController();
  const stop = (): void => done.abort();
  const observer = new MutationObserver(() => attempt() && stop());
  observer.observe(document.body, { childList: true, subtree: true });
  done.signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    window.addEventListener(type, stop, { signal: done.signal });
  }
  setTimeout(stop, PATIENCE);
  return stop;
}

function scrollToPosition(top: number): boolean {
  window.scrollTo({ top });
  return Math.abs(window.scrollY - top) < 2;
}

function scrollToHash(hash: string): boolean {
  const target = document.getElementById(hash.slice(1));
  target?.scrollIntoView();
  return Boolean(target);
}

/** Does for a move within the app what a browser does for a page load: scrolling and focus. */
export function useArrival(location: HostLocation, main: RefObject<HTMLElement | null>): void {
  const previous = useRef(location);

  useEffect(() => {
    history.scrollRestoration = 'manual';
    const remember = () => positions.set(previous.current.key, window.scrollY);
    // A reload or a return from another site is the browser's to restore.
    const handBack = (): void => {
      history.scrollRestoration = 'auto';
    };
    window.addEventListener('scroll', remember);
    window.addEventListener('pagehide', handBack);
    return () => {
      window.removeEventListener('scroll', remember);
      window.removeEventListener('pagehide', handBack);
    };
  }, []);

  useLayoutEffect(() => {
    const isNewPage = previous.current.pathname !== location.pathname;
    previous.current = location;
    const position = positions.get(location.key);
    if (isNewPage) {
      main.current?.focus({ preventScroll: true });
      window.scrollTo({ top: 0 });
    }
    if (position !== undefined) return keepTrying(() => scrollToPosition(position));
    return location.hash ? keepTrying(() => scrollToHash(location.hash)) : undefined;
  }, [location, main]);
}
