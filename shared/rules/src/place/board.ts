import type { Refusal } from '../common/access';
import { type Ranked, refuseMeasure } from '../common/moderation';

/** Boards and archives store indexes into this list, so colours may be added but never moved. */
export const PALETTE = [
  { name: 'White', hex: '#ffffff' },
  { name: 'Silver', hex: '#c9ced6' },
  { name: 'Slate', hex: '#6f7887' },
  { name: 'Black', hex: '#1c1b22' },
  { name: 'Brown', hex: '#8a5230' },
  { name: 'Peach', hex: '#ffd2a1' },
  { name: 'Pink', hex: '#ff8fb8' },
  { name: 'Red', hex: '#e0313b' },
  { name: 'Orange', hex: '#ff8a2a' },
  { name: 'Yellow', hex: '#ffd93b' },
  { name: 'Lime', hex: '#8fdb4e' },
  { name: 'Green', hex: '#1f9450' },
  { name: 'Sky', hex: '#8fdcff' },
  { name: 'Blue', hex: '#2f86eb' },
  { name: 'Navy', hex: '#263a8c' },
  { name: 'Purple', hex: '#9550d6' },
] as const;

/** The colour of a pixel that nobody has painted. */
export const BLANK = 0;

export const SIDE = { min: 16, max: 512 };

export interface Spot {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Pixel extends Spot {
  color: number;
}

export type Area = Spot & Size;

export function isOnBoard({ x, y }: Spot, { width, height }: Size): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** The area of which these are opposite corners. */
export function areaBetween(one: Spot, other: Spot): Area {
  return {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + 1,
    height: Math.abs(one.y - other.y) + 1,
  };
}

/** A moderator may take back their own pixels, and those of anyone of a lower rank. */
export function refuseRevert(moderator: Ranked, artist: Ranked): Refusal<'forbidden'> | null {
  return moderator.id === artist.id ? null : refuseMeasure(moderator, artist);
}

export function refuseFrozen(isFrozen: boolean): Refusal<'board_frozen'> | null {
  return isFrozen ? { code: 'board_frozen', message: 'A moderator has frozen the board.' } : null;
}
