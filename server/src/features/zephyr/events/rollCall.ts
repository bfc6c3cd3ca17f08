import { eq } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { conflict, notFound } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { requireUser } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import { lockEvent } from './findEvent';
import { dropGuest } from './guestList';
import { attendances } from './tables';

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
