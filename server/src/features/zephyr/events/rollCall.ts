import { displayName } from '@guildhall/rules/common/names';
import { EVENT_XP, refuseConfirm } from '@guildhall/rules/zephyr/events';
import { eq, or, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { contains } from '../../../core/db/queries';
import { conflict, enforce, notFound } from '../../../core/http/failure';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import { requireUser } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { fullDay } from '../../../platform/audit/fullDay';
import { publishChange } from '../../../platform/live/publishChange';
import { presentFeatures } from '../../../platform/plugin/apps';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { nameColumns } from '../people';
import { lockEvent } from './findEvent';
import { dropGuest, guestsOf } from './guestList';
import { attendances, events } from './tables';
import { momentOf } from './timing';

export async function addWalkIn(
  tx: Context,
  actor: User,
  eventId: number,
  userId: number,
): Promise<void> {
  const event = await lockEvent(tx, eventId);
  if (event.date > today(tx)) {
    throw conflict('event_not_started', 'Walk-ins can be added from the day of the event.');
  }
  await requireUser(tx, userId);
  const [added] = await tx.db
    .insert(attendances)
    .values({ eventId, userId, reminded: true })
    .onConflictDoUpdate({
      target: [attendances.eventId, attendances.userId],
      set: { waiting: false, reminded: true },
      setWhere: eq(attendances.waiting, true),
    })
    .returning();
  if (!added) return;
  const summary = `Added a walk-in to "${event.title}"`;
  await audit(tx, { actor, action: 'event.add-walk-in', summary, subjectId: userId });
  await publishChange(tx, 'zephyr.events');
}

export async function removeAttendee(
  tx: Context,
  actor: User,
  eventId: number,
  userId: number,
): Promise<void> {
  const event = await lockEvent(tx, eventId);
  if (!(await dropGuest(tx, event, userId))) {
    throw notFound('unknown_attendee', 'This person is not attending the event.');
  }
  const summary = `Removed an attendee from "${event.title}"`;
  await audit(tx, { actor, action: 'event.remove-attendee', summary, subjectId: userId });
}

const MAX_MATCHES = 10;

/** Shortest usernames first, so that typing one in full always finds it. */
export async function findPeople(
  context: Context,
  viewer: User,
  search: string,
): Promise<Schemas['ZephyrPerson'][]> {
  const matchesUsername = contains(users.username, search);
  const people = await context.db
    .select({ id: users.id, ...nameColumns })
    .from(users)
    .where(or(matchesUsername, contains(users.nickname, search), contains(users.name, search)))
    .orderBy(sql`${matchesUsername} desc`, sql`length(${users.username})`, users.username)
    .limit(MAX_MATCHES);
  return people.map((person) => ({
    user_id: person.id,
    name: displayName(person, viewer),
    username: person.username,
  }));
}

export async function confirmEvent(tx: Context, actor: User, eventId: number): Promise<void> {
  const event = await lockEvent(tx, eventId);
  enforce(refuseConfirm(event, momentOf(tx)));
  const attendees = (await guestsOf(tx, event)).filter((guest) => !guest.waiting);
  const userIds = attendees.map(({ userId }) => userId);

  await tx.db.update(events).set({ confirmedAt: tx.clock.now() }).where(eq(events.id, eventId));
  for (const feature of await presentFeatures(tx))
    await feature.onAttended?.(tx, userIds, EVENT_XP);
  await audit(tx, {
    actor,
    action: 'event.confirm',
    summary: `Confirmed "${event.title}" of ${fullDay(event.date)}`,
    details: { attendees: userIds.length, xp: EVENT_XP },
  });
  await publishChange(tx, 'zephyr.events');
}
