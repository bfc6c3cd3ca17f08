import type { CSSProperties } from 'react';

/** Makes a fresh guess's tiles turn over one after the other. */
export function flipDelay(place: number): CSSProperties {
  return { animationDelay: `${place * 160}ms` };
}

/** The heights of a board and its first guesses, while a round loads. */
export const BOARD_SKELETON = ['28rem', '9rem', '9rem'];
