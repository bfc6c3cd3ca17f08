import { displayName } from '@guildhall/rules/common/names';
import { seesNames } from '@guildhall/rules/zephyr/events';
import { and, desc, eq, isNull, not, type SQL, sql } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { existing, findEvent, whereVisibleTo } from '../events/findEvent';
import { findGuest } from '../events/guestList';
import { attendances, events } from '../events/tables';
import { startOrder, whereEnded } from '../events/timing';
import { nameColumns } from '../people';
import { seats } from './tables';

const LISTED_PLANS = 100;

export type SavedSeat = typeof seats.$inferSelect;

/** Row by row. */
export function seatsOf(context: Context, eventId: number): Promise<SavedSeat[]> {
  return context.db
    .select()
    .from(seats)
    .where(eq(seats.eventId, eventId))
    .orderBy(seats.y, seats.x);
}

export async function readPlan(
  context: Context,
  viewer: User,
  eventId: number,
): Promise<Schemas['SeatPlan']> {
  const event = existing(await findEvent(context, viewer, eventId));
  const isNamed =
    seesNames(viewer) || (await findGuest(context, event, viewer.id))?.waiting === false;
  const rows = await context.db
    .select({ seat: seats, person: { id: users.id, ...nameColumns } })
    .from(seats)
    .leftJoin(attendances, eq(attendances.id, seats.attendanceId))
    .leftJoin(users, eq(users.id, attendances.userId))
    .where(eq(seats.eventId, eventId))
    .orderBy(seats.y, seats.x);
  return {
    seats: rows.map(({ seat: { id, label, x, y, blocked }, person }) => {
      const holder =
        person && isNamed ? { user_id: person.id, name: displayName(person, viewer) } : null;
      return { id, label, x, y, blocked, taken: person !== null, holder };
    }),
  };
}

/** The label of each seated attendee's seat, by user id. */
export async function seatLabels(context: Context, eventId: number): Promise<Map<number, string>> {
  const rows = await context.db
    .select({ userId: attendances.userId, label: seats.label })
    .from(seats)
    .innerJoin(attendances, eq(attendances.id, seats.attendanceId))
    .where(eq(seats.eventId, eventId));
  return new Map(rows.map(({ userId, label }) => [userId, label]));
}

/** Gives a new event the room of another, with nobody in it. */
export async function copyPlan(tx: Context, fromEventId: number, eventId: number): Promise<void> {
  const room = await seatsOf(tx, fromEventId);
  if (room.length === 0) return;
  const copies = room.map(({ label, x, y, blocked }) => ({ eventId, label, x, y, blocked }));
  await tx.db.insert(seats).values(copies);
  await publishChange(tx, 'zephyr.seats');
}

async function listPlans(
  context: Context,
  viewer: User,
  { where, order }: { where?: SQL; order: SQL },
): Promise<Schemas['SeatPlanList']> {
  const isFree = and(not(seats.blocked), isNull(seats.attendanceId));
  const isOwn = eq(seats.attendanceId, attendances.id);
  const plans = await context.db
    .select({
      event_id: events.id,
      title: events.title,
      date: events.date,
      location: events.location,
      seats: sql<number>`count(*)::int`,
      free: sql<number>`count(*) filter (where ${isFree})::int`,
      joined: sql<boolean>`count(${attendances.id}) > 0`,
      own_seat: sql<string | null>`min(${seats.label}) filter (where ${isOwn})`,
    })
    .from(events)
    .innerJoin(seats, eq(seats.eventId, events.id))
    .leftJoin(
      attendances,
      and(
        eq(attendances.eventId, events.id),
        eq(attendances.userId, viewer.id),
        not(attendances.waiting),
      ),
    )
    .where(and(where, whereVisibleTo(viewer)))
    .groupBy(events.id)
    .orderBy(order)
    .limit(LISTED_PLANS);
  return { plans };
}

export async function listComingPlans(
  context: Context,
  viewer: User,
): Promise<Schemas['SeatPlanList']> {
  const where = and(isNull(events.confirmedAt), not(await whereEnded(context)));
  return listPlans(context, viewer, { where, order: startOrder });
}

export function listRooms(context: Context, viewer: User): Promise<Schemas['SeatPlanList']> {
  return listPlans(context, viewer, { order: desc(events.date) });
}

export function exportSeats(context: Context, user: User): Promise<object[]> {
  return context.db
    .select({ event: events.title, date: events.date, seat: seats.label })
    .from(seats)
    .innerJoin(attendances, eq(attendances.id, seats.attendanceId))
    .innerJoin(events, eq(events.id, seats.eventId))
    .where(eq(attendances.userId, user.id))
    .orderBy(events.date);
}
