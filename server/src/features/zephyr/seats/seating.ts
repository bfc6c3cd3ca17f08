import { isolate } from '@guildhall/rules/common/text';
import { refuseSeat, refuseSeating } from '@guildhall/rules/zephyr/seats';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { and, eq } from 'drizzle-orm';
import { enforce, forbidden, notFound } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import { existing, lockPublished } from '../events/findEvent';
import { findGuest, guestsOf, tellAbout } from '../events/guestList';
import type { Attendance, ClubEvent } from '../events/tables';
import { momentOf } from '../events/timing';
import type { SavedSeat } from './plan';
import { seats } from './tables';

// Every change of a seat holds its event's lock, so two people who want one take turns.

interface SeatAddress {
  /** The event's. */
  id: number;
  seatId: number;
}

async function findSeat(tx: Context, { id, seatId }: SeatAddress): Promise<SavedSeat> {
  const [seat] = await tx.db
    .select()
    .from(seats)
    .where(and(eq(seats.eventId, id), eq(seats.id, seatId)));
  if (seat) return seat;
  throw notFound('unknown_seat', 'This seat does not exist. The room may have been redrawn.');
}

async function requireAttendee(tx: Context, event: ClubEvent, user: User): Promise<Attendance> {
  const attendance = await findGuest(tx, event, user.id);
  const place = attendance?.waiting ? 'waiting' : 'attending';
  const refusal = refuseSeating(event, attendance ? place : 'none', momentOf(tx));
  if (refusal?.code === 'not_attending') throw forbidden(refusal.message);
  enforce(refusal);
  return existing(attendance);
}

async function vacate(tx: Context, attendee: Attendance): Promise<void> {
  await tx.db.update(seats).set({ attendanceId: null }).where(eq(seats.attendanceId, attendee.id));
  await publishChange(tx, 'zephyr.seats');
}

async function sit(tx: Context, attendee: Attendance, seat: SavedSeat): Promise<void> {
  enforce(refuseSeat({ ...seat, taken: seat.attendanceId !== null }));
  await vacate(tx, attendee);
  await tx.db.update(seats).set({ attendanceId: attendee.id }).where(eq(seats.id, seat.id));
}

export async function takeSeat(tx: Context, user: User, address: SeatAddress): Promise<void> {
  const attendee = await requireAttendee(tx, await lockPublished(tx, user, address.id), user);
  const seat = await findSeat(tx, address);
  if (seat.attendanceId !== attendee.id) await sit(tx, attendee, seat);
}

export async function freeSeat(tx: Context, user: User, address: SeatAddress): Promise<void> {
  const attendee = await requireAttendee(tx, await lockPublished(tx, user, address.id), user);
  const seat = await findSeat(tx, address);
  if (seat.attendanceId === null) return;
  if (seat.attendanceId !== attendee.id) throw forbidden("This is someone else's seat.");
  await vacate(tx, attendee);
}

/** An organiser seats someone, or with null frees the seat. */
export async function assignSeat(
  tx: Context,
  actor: User,
  address: SeatAddress,
  userId: number | null,
): Promise<void> {
  const event = await lockPublished(tx, actor, address.id);
  const seat = await findSeat(tx, address);
  const attendees = (await guestsOf(tx, event)).filter((guest) => !guest.waiting);
  const holder = attendees.find(({ id }) => id === seat.attendanceId);
  const chosen = attendees.find((guest) => guest.userId === userId);
  if (userId !== null && !chosen) {
    throw notFound('unknown_attendee', 'This person is not attending the event.');
  }
  if (chosen === holder) return;

  const where = `${seat.label} at "${event.title}"`;
  if (chosen) {
    await sit(tx, chosen, seat);
    await tellSeated(tx, event, chosen, seat.label);
    const summary = `Gave an attendee seat ${where}`;
    await audit(tx, { actor, action: 'event.assign-seat', summary, subjectId: userId });
  } else if (holder) {
    await vacate(tx, holder);
    await tellUnseated(tx, event, [holder]);
    const summary = `Freed seat ${where}`;
    await audit(tx, { actor, action: 'event.free-seat', summary, subjectId: holder.userId });
  }
}

async function tell(
  tx: Context,
  event: ClubEvent,
  people: Attendance[],
  news: { title: string; message: string },
): Promise<void> {
  if (hasPassed(event, momentOf(tx))) return;
  await tellAbout(tx, event, people, { ...news, url: `/zephyr/events/${event.id}/seats` });
}

export function tellSeated(
  tx: Context,
  event: ClubEvent,
  attendee: Attendance,
  label: string,
): Promise<void> {
  return tell(tx, event, [attendee], {
    title: `Your seat: ${event.title}`,
    message: `The organisers changed the plan. Your seat is now ${isolate(label)}.`,
  });
}

export function tellUnseated(tx: Context, event: ClubEvent, people: Attendance[]): Promise<void> {
  return tell(tx, event, people, {
    title: `Pick a new seat: ${event.title}`,
    message: 'The organisers changed the plan, and you no longer have a seat. You are still going.',
  });
}
