import type { Refusal } from '../common/access';
import { formatNumber } from '../common/counted';
import { isInvisible, isolate } from '../common/text';
import { hasPassed, type Moment, type Timing } from './span';

export const SEAT_LIMITS = { seats: 2000, label: 40, position: 999 };

/** A seat as an organiser draws it, on a grid that starts at the top left. */
export interface DrawnSeat {
  label: string;
  x: number;
  y: number;
  blocked?: boolean;
  /** Its saved label, when it is being renamed. */
  was?: string;
}

export function refuseRoom(room: DrawnSeat[]): Refusal | null {
  if (room.length > SEAT_LIMITS.seats) {
    const message = `A plan has at most ${formatNumber(SEAT_LIMITS.seats)} seats.`;
    return { code: 'too_many_seats', message };
  }
  const labels = new Set<string>();
  const squares = new Map<string, string>();
  for (const { label, x, y } of room) {
    const occupant = squares.get(`${x} ${y}`);
    if (isInvisible(label)) return { code: 'bad_label', message: 'Every seat needs a label.' };
    if (labels.has(label)) {
      return { code: 'duplicate_label', message: `Two seats are labelled ${isolate(label)}.` };
    }
    if (occupant !== undefined) {
      const message = `Seats ${isolate(occupant)} and ${isolate(label)} are on the same square.`;
      return { code: 'seats_overlap', message };
    }
    if (Math.max(x, y) > SEAT_LIMITS.position) {
      return { code: 'off_the_grid', message: `Seat ${isolate(label)} is outside the grid.` };
    }
    labels.add(label);
    squares.set(`${x} ${y}`, label);
  }
  return null;
}

/** The saved seat that each drawn one stands for: the one that it `was`, or else its namesake. */
export function matchSeats<Saved extends { label: string }>(
  saved: Saved[],
  room: DrawnSeat[],
): Map<DrawnSeat, Saved> {
  const unmatched = new Map(saved.map((seat) => [seat.label, seat]));
  const matches = new Map<DrawnSeat, Saved>();
  for (const key of ['was', 'label'] as const) {
    for (const drawn of room) {
      const match = matches.has(drawn) ? undefined : unmatched.get(drawn[key] ?? '');
      if (!match) continue;
      matches.set(drawn, match);
      unmatched.delete(match.label);
    }
  }
  return matches;
}

/** The saved seats that nobody can sit in once the room is redrawn. */
export function lostSeats<Saved extends { label: string }>(
  saved: Saved[],
  room: DrawnSeat[],
): Saved[] {
  const matches = [...matchSeats(saved, room)];
  const kept = new Set(matches.flatMap(([drawn, seat]) => (drawn.blocked ? [] : seat)));
  return saved.filter((seat) => !kept.has(seat));
}

/** Whether this person can take and give up seats at all. */
export function refuseSeating(
  event: Timing & { draft?: boolean },
  place: 'attending' | 'waiting' | 'none',
  moment: Moment,
): Refusal<'event_draft' | 'event_passed' | 'not_attending'> | null {
  if (event.draft) {
    return { code: 'event_draft', message: 'Seats can be picked once the event is published.' };
  }
  if (hasPassed(event, moment)) {
    return { code: 'event_passed', message: 'This event has passed, so its seats are final.' };
  }
  if (place === 'attending') return null;
  const message =
    place === 'waiting'
      ? 'You can pick a seat once you move up from the waitlist.'
      : 'Join the event to pick a seat.';
  return { code: 'not_attending', message };
}

export function refuseSeat(seat: {
  label: string;
  blocked: boolean;
  taken: boolean;
}): Refusal<'seat_blocked' | 'seat_taken'> | null {
  const name = `Seat ${isolate(seat.label)}`;
  if (seat.blocked) return { code: 'seat_blocked', message: `${name} is blocked.` };
  return seat.taken ? { code: 'seat_taken', message: `${name} is already taken.` } : null;
}
