import { hasPassed } from '@guildhall/rules/zephyr/span';
import { and, eq, inArray } from 'drizzle-orm';
import { requireUser } from '../../../platform/accounts/user';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { isReminderTime } from '../reminderTime';
import { eventsChanged } from './changes';
import { type Attendance, attendances, type ClubEvent } from './tables';
import { momentOf, whenAndWhere } from './timing';

// Whoever changes a guest list with these holds the event's lock.

/** Attendees and those who wait, in order of joining. */
export function guestsOf(tx: Context, event: ClubEvent): Promise<Attendance[]> {
  return tx.db
    .select()
    .from(attendances)
    .where(eq(attendances.eventId, event.id))
    .orderBy(attendances.id);
}

export async function findGuest(
  tx: Context,
  event: ClubEvent,
  userId: number,
): Promise<Attendance | undefined> {
  const isThem = and(eq(attendances.eventId, event.id), eq(attendances.userId, userId));
  const [guest] = await tx.db.select().from(attendances).where(isThem);
  return guest;
}

/** Gives someone a place, whatever the capacity. Resolves with nothing if they had one. */
export async function admitGuest(
  tx: Context,
  event: ClubEvent,
  userId: number,
): Promise<Attendance | undefined> {
  await requireUser(tx, userId);
  const reminded = isReminderTime(tx, event.date);
  const [admitted] = await tx.db
    .insert(attendances)
    .values({ eventId: event.id, userId, reminded })
    .onConflictDoUpdate({
      target: [attendances.eventId, attendances.userId],
      set: { waiting: false, reminded },
      setWhere: eq(attendances.waiting, true),
    })
    .returning();
  if (admitted) await eventsChanged(tx, [event]);
  return admitted;
}

/** Gives the places that are free to those who have waited longest. */
export async function promoteWaiting(tx: Context, event: ClubEvent): Promise<void> {
  if (hasPassed(event, momentOf(tx))) return;
  const guests = await guestsOf(tx, event);
  const waitlist = guests.filter((guest) => guest.waiting);
  const free = (event.capacity ?? guests.length) - (guests.length - waitlist.length);
  const promoted = waitlist.slice(0, Math.max(0, free));
  if (promoted.length === 0) return;

  const ids = promoted.map(({ id }) => id);
  await tx.db
    .update(attendances)
    .set({ waiting: false, reminded: isReminderTime(tx, event.date) })
    .where(inArray(attendances.id, ids));
  const form = event.formLink ? " Please fill in the sign-up form on the event's page." : '';
  await tellAbout(tx, event, promoted, {
    title: `You have a place: ${event.title}`,
    message: `You moved up from the waitlist. ${whenAndWhere(event)}.${form}`,
  });
}

/**
 * The one way off an event's lists, which takes the guest's answers and seat along. Resolves with
 * the place that they had, if any.
 */
export async function dropGuest(
  tx: Context,
  event: ClubEvent,
  userId: number,
): Promise<Attendance | undefined> {
  const [dropped] = await tx.db
    .delete(attendances)
    .where(and(eq(attendances.eventId, event.id), eq(attendances.userId, userId)))
    .returning();
  if (!dropped) return undefined;
  await promoteWaiting(tx, event);
  await eventsChanged(tx, [event]);
  return dropped;
}

/** Notifies people on an event's lists. A click opens the event, unless `news` says otherwise. */
export async function tellAbout(
  tx: Context,
  event: ClubEvent,
  people: Attendance[],
  news: { title: string; message: string; url?: string },
): Promise<void> {
  if (people.length === 0) return;
  const to = people.map(({ userId }) => userId);
  await notify(tx, { to, topic: 'events', url: `/zephyr/events/${event.id}`, ...news });
}
