import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { drawRoom } from '../seats/drawRoom';
import { seatsOf } from '../seats/plan';
import { takeSeat } from '../seats/seating';

const TABLES = ['A', 'B', 'C', 'D', 'E', 'F'];
const SIDE = 4;
const BLOCKED = ['F4', 'F8'];
/** Two groups of friends, and one who likes the quiet. */
const FAVOURITES = ['A2', 'A3', 'A6', 'A7', 'A4', 'D1', 'D2', 'D5', 'D6', 'E5'];

/** Six tables of eight, two abreast, with these attendees seated. */
export async function seedRoom(
  context: Context,
  organiser: User,
  id: number,
  attendees: User[],
): Promise<void> {
  const room = TABLES.flatMap((name, table) =>
    Array.from({ length: 2 * SIDE }, (_, place) => ({
      label: `${name}${place + 1}`,
      x: (table % 2) * (SIDE + 1) + (place % SIDE),
      y: Math.floor(table / 2) * 3 + Math.floor(place / SIDE),
      blocked: BLOCKED.includes(`${name}${place + 1}`),
    })),
  );
  await drawRoom(context, organiser, id, { seats: room });
  const seats = await seatsOf(context, id);
  for (const [index, attendee] of attendees.entries()) {
    const seat = seats.find(({ label }) => label === FAVOURITES[index]);
    if (seat) await takeSeat(context, attendee, { id, seatId: seat.id });
  }
}
