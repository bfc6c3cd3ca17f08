import type { Point } from '@guildhall/ui/pan-zoom';

/** The side of a square of the grid, in the map's own pixels. */
export const SQUARE = 64;

/** A rectangle of the grid. Its last column and row belong to it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function areaOf(squares: Point[], margin = 0): Area {
  const xs = squares.length > 0 ? squares.map(({ x }) => x) : [0];
  const ys = squares.length > 0 ? squares.map(({ y }) => y) : [0];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function sizeOf({ left, top, right, bottom }: Area): { width: number; height: number } {
  return { width: (right - left + 1) * SQUARE, height: (bottom - top + 1) * SQUARE };
}

export function isInside({ x, y }: Point, area: Area): boolean {
  return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

/** The top left corner of a square, on a map that shows this floor. */
export function cornerOf({ x, y }: Point, floor: Area): Point {
  return { x: (x - floor.left) * SQUARE, y: (y - floor.top) * SQUARE };
}

export function centreOf(square: Point, floor: Area): Point {
  return cornerOf({ x: square.x + 0.5, y: square.y + 0.5 }, floor);
}

export function squareAt({ x, y }: Point, floor: Area): Point {
  return { x: Math.floor(x / SQUARE) + floor.left, y: Math.floor(y / SQUARE) + floor.top };
}

/** Where an arrow key leads: the nearest seat that way, across an aisle rather than out of line. */
export function nextSeat<Seat extends Point>(
  seats: Seat[],
  from: Point,
  step: Point,
): Seat | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * step.x + (y - from.y) * step.y;
  const aside = ({ x, y }: Point): number => Math.abs(step.x === 0 ? x - from.x : y - from.y);
  const distance = (seat: Point): number => ahead(seat) + aside(seat) * 4;
  return seats.filter((seat) => ahead(seat) > 0).sort((a, b) => distance(a) - distance(b))[0];
}
