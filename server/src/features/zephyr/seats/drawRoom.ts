import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { lostSeats, matchSeats, refuseRoom } from '@guildhall/rules/zephyr/seats';
import { eq } from 'drizzle-orm';
import { badRequest, conflict } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { refuseOverwrite } from '../../../platform/idempotency/refuseOverwrite';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { lockEvent } from '../events/findEvent';
import { guestsOf } from '../events/guestList';
import { type SavedSeat, seatsOf } from './plan';
import { tellSeated, tellUnseated } from './seating';
import { seats } from './tables';

const NAMED_SEATS = 5;

function describeTaken(taken: SavedSeat[]): string {
  const labels = taken.slice(0, NAMED_SEATS).map(({ label }) => isolate(label));
  const more = taken.length > NAMED_SEATS ? ` and ${taken.length - NAMED_SEATS} more` : '';
  return `Someone sits in ${labels.join(', ')}${more}. To remove or block a taken seat, unseat its holder.`;
}

export async function drawRoom(
  tx: Context,
  actor: User,
  eventId: number,
  body: Schemas['Room'],
): Promise<void> {
  const { seats: room, unseat = [] } = body;
  const refusal = refuseRoom(room);
  if (refusal) throw badRequest(refusal.code, refusal.message, 'seats');
  const event = await lockEvent(tx, eventId);
  const saved = await seatsOf(tx, eventId);
  await refuseOverwrite(tx, `seats ${eventId}`, body, async () => ({
    seats: saved.map(({ label, x, y, blocked }) => ({ label, x, y, blocked })),
  }));

  const guests = new Map((await guestsOf(tx, event)).map((guest) => [guest.id, guest]));
  const holderOf = ({ attendanceId }: SavedSeat) => guests.get(attendanceId ?? 0);
  const lost = lostSeats(saved, room);
  const stillTaken = lost.filter((seat) => {
    const holder = holderOf(seat);
    return holder && !unseat.includes(holder.userId);
  });
  if (stillTaken.length > 0) throw conflict('seat_taken', describeTaken(stillTaken));

  // Written afresh under their old ids, seats can swap labels or squares within the constraints.
  const matches = matchSeats(saved, room);
  const rows = room.map((drawn) => {
    const { label, x, y, blocked = false } = drawn;
    const { id, attendanceId } = matches.get(drawn) ?? {};
    return { id, eventId, label, x, y, blocked, attendanceId: blocked ? null : attendanceId };
  });
  await tx.db.delete(seats).where(eq(seats.eventId, eventId));
  if (rows.length > 0) await tx.db.insert(seats).values(rows);

  const unseated = lost.flatMap((seat) => holderOf(seat) ?? []);
  await tellUnseated(tx, event, unseated);
  for (const [{ label, blocked }, seat] of matches) {
    const holder = holderOf(seat);
    if (holder && !blocked && label !== seat.label) await tellSeated(tx, event, holder, label);
  }
  await audit(tx, {
    actor,
    action: 'event.draw-seats',
    summary: `Drew a plan of ${counted(room.length, 'seat')} for "${event.title}"`,
    details: { before: saved.length, after: room.length, unseated: unseated.length },
  });
  await publishChange(tx, 'zephyr.seats');
}
