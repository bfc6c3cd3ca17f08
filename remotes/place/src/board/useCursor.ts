import { isOnBoard, type Size, type Spot } from '@guildhall/rules/place/board';
import type { PanZoomHandle, Point } from '@guildhall/ui/pan-zoom';
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import { GRID_SCALE } from '../picture/draw';

/** Large enough for a fingertip to tell neighbours apart. */
const AIMING_SCALE = 22;

interface Cursor {
  frame: RefObject<PanZoomHandle | null>;
  spot: Spot | undefined;
  /** Chooses the pixel under a tap. With `zooms`, it moves in if pixels are too small to aim at. */
  tap(point: Point, zooms: boolean): void;
  step(dx: number, dy: number): void;
}

function middleOf({ x, y }: Spot): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function linkTo({ x, y }: Spot): string {
  return `${location.origin}/place?x=${x}&y=${y}`;
}

/** The chosen pixel, which starts where the address points. */
export function useCursor(size: Size): Cursor {
  const frame = useRef<PanZoomHandle>(null);
  const [chosen, setChosen] = useState<Spot>();
  const spot = chosen && isOnBoard(chosen, size) ? chosen : undefined;

  function choose(next: Spot, zooms: boolean): void {
    if (!isOnBoard(next, size)) return;
    setChosen(next);
    const isFar = (frame.current?.view().scale ?? 0) < GRID_SCALE;
    if (zooms && isFar) frame.current?.centre(middleOf(next), AIMING_SCALE);
  }

  const [search] = useSearchParams();
  const x = Number.parseInt(search.get('x') ?? '', 10);
  const y = Number.parseInt(search.get('y') ?? '', 10);
  const goTo = useEffectEvent((linked: Spot) => {
    if (!isOnBoard(linked, size)) return;
    setChosen(linked);
    frame.current?.centre(middleOf(linked), GRID_SCALE);
  });
  useEffect(() => goTo({ x, y }), [x, y]);

  return {
    frame,
    spot,
    tap: (point, zooms) => choose({ x: Math.floor(point.x), y: Math.floor(point.y) }, zooms),
    step(dx, dy) {
      const middle = { x: Math.floor(size.width / 2), y: Math.floor(size.height / 2) };
      if (!spot) return choose(middle, true);
      const next = {
        x: Math.max(0, Math.min(size.width - 1, spot.x + dx)),
        y: Math.max(0, Math.min(size.height - 1, spot.y + dy)),
      };
      choose(next, false);
      frame.current?.reveal(middleOf(next));
    },
  };
}
