import { isFull, refuseJoin, refuseLeave } from '@guildhall/rules/zephyr/events';
import { enforce, forbidden } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { isReminderTime } from '../reminderTime';
import { lockEvent } from './findEvent';
import { dropGuest, guestsOf } from './guestList';
import { attendances } from './tables';
import { momentOf } from './timing';

export async function joinEvent(
  tx: Context,
  user: User,
  eventId: number,
): Promise<Schemas['EventJoined']> {
  const event = await lockEvent(tx, eventId);
  const refusal = refuseJoin(event, user, momentOf(tx));
  if (refusal?.code === 'event_closed') throw forbidden(refusal.message);
  enforce(refusal);

  const guests = await guestsOf(tx, event);
  if (!guests.some((guest) => guest.userId === user.id)) {
    const attendeesCount = guests.filter((guest) => !guest.waiting).length;
    const waiting = isFull({ capacity: event.capacity, attendeesCount });
    const added = await tx.db
      .insert(attendances)
      .values({ eventId, userId: user.id, waiting, reminded: isReminderTime(tx, event.date) })
      .returning();
    guests.push(...added);
    await publishChange(tx, 'zephyr.events');
  }

  const waitlist = guests.filter((guest) => guest.waiting);
  const position = waitlist.findIndex((guest) => guest.userId === user.id) + 1;
  if (position > 0) return { success: true, waitlistPosition: position };
  return { success: true, waitlistPosition: null, redirectUri: event.formLink ?? undefined };
}

export async function leaveEvent(tx: Context, user: User, eventId: number): Promise<void> {
  const event = await lockEvent(tx, eventId);
  enforce(refuseLeave(event, momentOf(tx)));
  await dropGuest(tx, event, user.id);
}
