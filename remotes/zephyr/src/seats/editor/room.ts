import { isSame } from '@guildhall/rules/common/edits';
import { type DrawnSeat, matchSeats, refuseRoom } from '@guildhall/rules/zephyr/seats';
import type { Point } from '@guildhall/ui/pan-zoom';
import { areaOf } from '../map/grid';

// What an organiser can do to a room. Each returns a new one, for `refuseRoom` to judge.

export type Room = DrawnSeat[];
export type Labels = ReadonlySet<string>;

/** Row by row, as the server lists them, and pushed back on to the grid if it ran off the top or left. */
export function tidy(room: Room): Room {
  const { left, top } = areaOf(room);
  return room
    .map((seat) => ({ ...seat, x: seat.x - Math.min(0, left), y: seat.y - Math.min(0, top) }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

export function drawingOf(seats: DrawnSeat[]): Room {
  return seats.map(({ label, x, y, blocked = false }) => ({ label, x, y, blocked }));
}

function times<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** A to Z, then AA. */
function letters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

/** The first prefixes that no seat's number follows yet. */
function unusedPrefixes(room: Room, count: number, name: (index: number) => string): string[] {
  const used = new Set(room.map(({ label }) => label.replace(/\d+$/, '')));
  return times(used.size + count, name)
    .filter((prefix) => !used.has(prefix))
    .slice(0, count);
}

export interface Block {
  kind: 'rows' | 'tables';
  count: number;
  seatsEach: number;
}

/** Rows are A1, A2…, back to back in pairs with an aisle between. */
function rows(room: Room, { count, seatsEach }: Block): Room {
  return unusedPrefixes(room, count, letters).flatMap((prefix, row) =>
    times(seatsEach, (x) => ({ label: `${prefix}${x + 1}`, x, y: row + Math.floor(row / 2) })),
  );
}

/** Tables are T1-1, T1-2…, with seats along both sides, and stand in about a square. */
function tables(room: Room, { count, seatsEach }: Block): Room {
  const length = Math.ceil(seatsEach / 2);
  const abreast = Math.ceil(Math.sqrt((count * 3) / (length + 1)));
  return unusedPrefixes(room, count, (index) => `T${index + 1}-`).flatMap((prefix, table) =>
    times(seatsEach, (seat) => ({
      label: `${prefix}${seat + 1}`,
      x: (table % abreast) * (length + 1) + (seat % length),
      y: Math.floor(table / abreast) * 3 + Math.floor(seat / length),
    })),
  );
}

/** New seats, an aisle below those that are there. */
export function drawBlock(room: Room, block: Block): Room {
  const { left, bottom } = areaOf(room);
  const top = room.length > 0 ? bottom + 2 : 0;
  const seats = block.kind === 'rows' ? rows(room, block) : tables(room, block);
  return seats.map(({ label, x, y }) => ({ label, x: x + left, y: y + top, blocked: false }));
}

export function move(room: Room, labels: Labels, by: Point): Room {
  return room.map((seat) =>
    labels.has(seat.label) ? { ...seat, x: seat.x + by.x, y: seat.y + by.y } : seat,
  );
}

/** One square along, or as many as it takes to get past the seats that are in the way. */
export function nudge(room: Room, labels: Labels, step: Point): Room {
  for (let squares = 1; ; squares++) {
    const moved = move(room, labels, { x: step.x * squares, y: step.y * squares });
    if (refuseRoom(moved)?.code !== 'seats_overlap') return moved;
  }
}

/** A quarter turn clockwise, from the same top left corner. */
export function turn(room: Room, labels: Labels): Room {
  const { left, top, bottom } = areaOf(room.filter(({ label }) => labels.has(label)));
  return room.map((seat) =>
    labels.has(seat.label) ? { ...seat, x: left + bottom - seat.y, y: top + seat.x - left } : seat,
  );
}

export function block(room: Room, labels: Labels, blocked: boolean): Room {
  return room.map((seat) => (labels.has(seat.label) ? { ...seat, blocked } : seat));
}

/** Labels that count up from the first: B08, B09, B10. One without a number is given one. */
export function countFrom(first: string, count: number): string[] {
  if (count === 1) return [first];
  const [, prefix = first, digits = '1'] = /^(.*?)(\d{1,9})$/.exec(first) ?? [];
  return times(count, (index) => prefix + `${Number(digits) + index}`.padStart(digits.length, '0'));
}

/** Row by row. A saved seat remembers what it `was`, so that its holder stays in it. */
export function relabel(room: Room, labels: Labels, first: string, saved: Room): Room {
  const names = countFrom(first, labels.size);
  const matches = matchSeats(saved, room);
  return room.map((seat) => {
    if (!labels.has(seat.label)) return seat;
    const { was: _, ...rest } = seat;
    const label = names.shift() ?? seat.label;
    const was = matches.get(seat)?.label;
    return was && was !== label ? { ...rest, label, was } : { ...rest, label };
  });
}

/** Two people's edits of one room together, or null where they changed the same seat or square. */
export function merge(base: Room, mine: Room, theirs: Room): Room | null {
  const myMatches = matchSeats(base, mine);
  const myVersions = new Map([...myMatches].map(([drawn, seat]) => [seat, drawn]));
  const theirVersions = new Map(theirs.map((seat) => [seat.label, seat]));
  const merged: Room = [];
  for (const seat of base) {
    const [my, their] = [myVersions.get(seat), theirVersions.get(seat.label)];
    if (!isSame(my, seat) && !isSame(their, seat) && !isSame(my, their)) return null;
    const version = isSame(my, seat) ? their : my;
    if (version) merged.push(version);
    theirVersions.delete(seat.label);
  }
  const added = [...theirVersions.values(), ...mine.filter((seat) => !myMatches.has(seat))];
  const room = tidy([...merged, ...added]);
  return refuseRoom(room) ? null : room;
}
