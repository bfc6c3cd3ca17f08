import type { CSSProperties } from 'react';

/** Makes a fresh guess's tiles turn over one after the other. */
export function flipDelay(place: number): CSSProperties {
  return { animationDelay: `${place * 160}ms` };
}
