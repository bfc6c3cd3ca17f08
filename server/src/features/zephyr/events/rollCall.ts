import { EVENT_XP, refuseConfirm } from '@guildhall/rules/zephyr/events';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { and, eq, isNull, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { conflict, enforce, notFound } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit, fullDay } from '../../../platform/audit/audit';
import { presentFeatures } from '../../../platform/plugin/apps';
import type { Context } from '../../../platform/plugin/context';
import { eventsChanged } from './changes';
import { checkIn } from './door';
import { lockPublished } from './findEvent';
import { admitGuest, dropGuest, guestsOf, tellAbout } from './guestList';
import { attendances, events } from './tables';
import { momentOf, whenAndWhere } from './timing';

export async function addWalkIn(
  tx: Context,
  actor: User,
  eventId: number,
  userId: number,
): Promise<void> {
  const event = await lockPublished(tx, actor, eventId);
  if (event.date > today(tx)) {
    throw conflict('event_not_started', 'Walk-ins can be added from the day of the event.');
  }
  if (!(await admitGuest(tx, event, userId))) return;
  const summary = `Added a walk-in to "${event.title}"`;
  await audit(tx, { actor, action: 'event.add-walk-in', summary, subjectId: userId });
  // Where the door keeps count, only those who are checked in get their XP.
  const isCounted = (await guestsOf(tx, event)).some((guest) => guest.checkedInAt);
  if (isCounted) await checkIn(tx, actor, { id: eventId, userId });
}

export async function givePlace(
  tx: Context,
  actor: User,
  eventId: number,
  userId: number,
): Promise<void> {
  const event = await lockPublished(tx, actor, eventId);
  const guest = await admitGuest(tx, event, userId);
  if (!guest) return;
  if (!hasPassed(event, momentOf(tx))) {
    const isAsked = event.questions.some(({ id }) => !(id in guest.answers));
    const request = isAsked ? " Please answer the questions on the event's page." : '';
    await tellAbout(tx, event, [guest], {
      title: `You have a place: ${event.title}`,
      message: `An organiser put you on the list. ${whenAndWhere(event)}.${request}`,
    });
  }
  const summary = `Gave someone a place at "${event.title}"`;
  await audit(tx, { actor, action: 'event.give-place', summary, subjectId: userId });
}

export async function removeAttendee(
  tx: Context,
  actor: User,
  eventId: number,
  userId: number,
): Promise<void> {
  const event = await lockPublished(tx, actor, eventId);
  const guest = await dropGuest(tx, event, userId);
  if (!guest) throw notFound('unknown_attendee', 'This person is not attending the event.');
  if (!hasPassed(event, momentOf(tx))) {
    await tellAbout(tx, event, [guest], {
      title: `Off the list: ${event.title}`,
      message: `An organiser took you off the list for ${whenAndWhere(event)}.`,
    });
  }
  const summary = `Removed an attendee from "${event.title}"`;
  await audit(tx, { actor, action: 'event.remove-attendee', summary, subjectId: userId });
}

/** Unless `came` says otherwise, a door that checked anyone in decides who came. */
export async function confirmEvent(
  tx: Context,
  actor: User,
  eventId: number,
  came?: 'everyone' | 'checked-in',
): Promise<void> {
  const event = await lockPublished(tx, actor, eventId);
  enforce(refuseConfirm(event, momentOf(tx)));
  const attendees = (await guestsOf(tx, event)).filter((guest) => !guest.waiting);
  const checkedIn = attendees.filter((guest) => guest.checkedInAt);
  const goesByDoor = came ? came === 'checked-in' : checkedIn.length > 0;
  const userIds = (goesByDoor ? checkedIn : attendees).map(({ userId }) => userId);

  if (goesByDoor) {
    const stayedAway = and(not(attendances.waiting), isNull(attendances.checkedInAt));
    await tx.db
      .update(attendances)
      .set({ absent: true })
      .where(and(eq(attendances.eventId, eventId), stayedAway));
  }
  await tx.db.update(events).set({ confirmedAt: tx.clock.now() }).where(eq(events.id, eventId));
  for (const feature of await presentFeatures(tx))
    await feature.onAttended?.(tx, userIds, EVENT_XP);
  await audit(tx, {
    actor,
    action: 'event.confirm',
    summary: `Confirmed "${event.title}" of ${fullDay(event.date)}`,
    details: { attendees: userIds.length, xp: EVENT_XP },
  });
  await eventsChanged(tx, [event]);
}
