import { matchSeats } from '@guildhall/rules/zephyr/seats';
import { EmptyState } from '@guildhall/ui';
import type { Grab, Point } from '@guildhall/ui/pan-zoom';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { ARROWS, type Area, areaOf, cornerOf, isInside, sizeOf, squareAt } from '../map/grid';
import { type MapSeat, SeatMap } from '../map/SeatMap';
import type { Seat } from '../plan';
import styles from './editor.module.css';
import { move, nudge, type Room } from './room';
import type { Drawing } from './useDrawing';

const HINT =
  'Tap seats to select them, then drag them. By keyboard: arrows go from seat to seat, Space selects, Shift and an arrow moves, Delete removes.';
/** Squares of bare floor around the seats, to drag them on to. */
const MARGIN = 1;

interface FloorProps {
  drawing: Drawing;
  saved: Seat[];
  /** A drag that starts beside the selection draws a frame, where it would pan. */
  selectsArea: boolean;
}

/** Holders show in the seats that they will keep. */
function onMap(room: Room, saved: Seat[]): MapSeat[] {
  const matches = matchSeats(saved, room);
  return room.map((seat) => {
    const { label, x, y, blocked } = seat;
    const name = matches.get(seat)?.holder?.name;
    const open = name === undefined ? 'free' : 'taken';
    return { label, x, y, name, state: blocked ? 'blocked' : open };
  });
}

export function Floor({ drawing, saved, selectsArea }: FloorProps): ReactNode {
  const { room, selected, selection, select, change } = drawing;
  // Shows where a drag would end: the frame that it draws, or the place of the seats that it moves.
  const [outline, setOutline] = useState<Area>();
  const floor = areaOf(room, MARGIN);

  function toggle(label: string): void {
    const others = [...selected].filter((each) => each !== label);
    select(selected.has(label) ? others : [...others, label]);
  }

  function follow(outlineAt: (square: Point) => Area, finish: (square: Point) => void): Grab {
    return {
      move: (point) => setOutline(outlineAt(squareAt(point, floor))),
      drop(point) {
        setOutline(undefined);
        if (point) finish(squareAt(point, floor));
      },
    };
  }

  function grab(point: Point): Grab | undefined {
    const start = squareAt(point, floor);
    if (selection.some(({ x, y }) => x === start.x && y === start.y)) {
      const by = (end: Point): Point => ({ x: end.x - start.x, y: end.y - start.y });
      return follow(
        (end) => areaOf(move(selection, selected, by(end))),
        (end) => change(move(room, selected, by(end))),
      );
    }
    if (!selectsArea) return undefined;
    const frame = (end: Point): Area => areaOf([start, end]);
    return follow(frame, (end) =>
      select(room.filter((seat) => isInside(seat, frame(end))).map(({ label }) => label)),
    );
  }

  function shortcut({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined {
    const step = ARROWS[key];
    const command = (ctrlKey || metaKey) && key.toLowerCase();
    if (command === 'z') return shiftKey ? drawing.redo : drawing.undo;
    if (command === 'a') return () => select(room.map(({ label }) => label));
    if (selected.size === 0) return undefined;
    if (step && shiftKey) return () => change(nudge(room, selected, step));
    if (key === 'Escape') return () => select([]);
    if (key !== 'Delete' && key !== 'Backspace') return undefined;
    return () => change(room.filter(({ label }) => !selected.has(label)));
  }

  function handleKey(event: KeyboardEvent): void {
    const action = shortcut(event);
    if (action) event.preventDefault();
    action?.();
  }

  if (room.length === 0) {
    return (
      <EmptyState illustration="empty" title="An empty room">
        Add rows or tables, or start from the room of another event.
      </EmptyState>
    );
  }
  const corner = outline && cornerOf({ x: outline.left, y: outline.top }, floor);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the seats inside it.
    <div onKeyDown={handleKey}>
      <SeatMap
        isEditing
        seats={onMap(room, saved)}
        floor={floor}
        selected={selected}
        hint={HINT}
        onPress={toggle}
        onGrab={grab}
      >
        {outline && (
          <div
            className={styles.outline}
            style={{ left: corner?.x, top: corner?.y, ...sizeOf(outline) }}
          />
        )}
      </SeatMap>
    </div>
  );
}
