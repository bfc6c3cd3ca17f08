import { EVENT_XP, refuseConfirm } from '@guildhall/rules/events';
import { eq } from 'drizzle-orm';
import { audit } from '../../audit/audit';
import { fullDay } from '../../audit/fullDay';
import { today } from '../../clock';
import type { Context } from '../../context';
import { conflict, enforce, notFound } from '../../http/failure';
import { publishChange } from '../../live/publishChange';
import { grantXp } from '../../pokebot/partner/grantXp';
import { requireUser } from '../../users/requireUser';
import type { User } from '../../users/user';
import { lockEvent } from './findEvent';
import { dropGuest, guestsOf } from './guestList';
import { attendances, events } from './tables';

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

export async function confirmEvent(tx: Context, actor: User, eventId: number): Promise<void> {
  const event = await lockEvent(tx, eventId);
  enforce(refuseConfirm(event, today(tx)));
  const attendees = (await guestsOf(tx, event)).filter((guest) => !guest.waiting);
  const userIds = attendees.map(({ userId }) => userId);

  await tx.db.update(events).set({ confirmedAt: tx.clock.now() }).where(eq(events.id, eventId));
  await grantXp(tx, userIds, EVENT_XP);
  await audit(tx, {
    actor,
    action: 'event.confirm',
    summary: `Confirmed "${event.title}" of ${fullDay(event.date)}`,
    details: { attendees: userIds.length, xp: EVENT_XP },
  });
  await publishChange(tx, 'zephyr.events');
}
