import { isSame } from '@guildhall/rules/common/edits';
import { isFull, refuseJoin, refuseLeave } from '@guildhall/rules/zephyr/events';
import {
  type Answers,
  mergeAnswers,
  refuseAnswerChange,
  refuseAnswers,
} from '@guildhall/rules/zephyr/questions';
import { eq } from 'drizzle-orm';
import { conflict, enforce, forbidden } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { isReminderTime } from '../reminderTime';
import { eventsChanged, guestDetailsChanged } from './changes';
import { lockPublished } from './findEvent';
import { dropGuest, findGuest, guestsOf } from './guestList';
import { enforceField } from './plan';
import { type Attendance, attendances, type ClubEvent } from './tables';
import { momentOf } from './timing';

async function saveAnswers(
  tx: Context,
  event: ClubEvent,
  guest: Attendance,
  given: Answers,
): Promise<void> {
  const answers = mergeAnswers(guest.answers, given);
  if (isSame(answers, guest.answers)) return;
  enforce(refuseAnswerChange(event, momentOf(tx)));
  enforceField(refuseAnswers(event.questions, given, guest.answers));
  await tx.db.update(attendances).set({ answers }).where(eq(attendances.id, guest.id));
  await guestDetailsChanged(tx, [guest.userId]);
}

/** For someone who has joined already, only their answers can change. */
export async function joinEvent(
  tx: Context,
  user: User,
  eventId: number,
  given: Answers = {},
): Promise<Schemas['EventJoined']> {
  const event = await lockPublished(tx, user, eventId);
  const refusal = refuseJoin(event, user, momentOf(tx));
  if (refusal?.code === 'event_closed') throw forbidden(refusal.message);
  enforce(refusal);

  const guests = await guestsOf(tx, event);
  const own = guests.find((guest) => guest.userId === user.id);
  if (own) {
    await saveAnswers(tx, event, own, given);
  } else {
    enforceField(refuseAnswers(event.questions, given));
    const attendeesCount = guests.filter((guest) => !guest.waiting).length;
    const added = await tx.db
      .insert(attendances)
      .values({
        eventId,
        userId: user.id,
        waiting: isFull({ capacity: event.capacity, attendeesCount }),
        reminded: isReminderTime(tx, event.date),
        answers: mergeAnswers({}, given),
      })
      .returning();
    guests.push(...added);
    await eventsChanged(tx, [event]);
  }

  const waitlist = guests.filter((guest) => guest.waiting);
  const position = waitlist.findIndex((guest) => guest.userId === user.id) + 1;
  if (position > 0) return { success: true, waitlistPosition: position };
  return { success: true, waitlistPosition: null, redirectUri: event.formLink ?? undefined };
}

export async function changeAnswers(
  tx: Context,
  user: User,
  eventId: number,
  given: Answers,
): Promise<void> {
  const event = await lockPublished(tx, user, eventId);
  const guest = await findGuest(tx, event, user.id);
  if (!guest) throw conflict('not_joined', 'You are not signed up for this event.');
  await saveAnswers(tx, event, guest, given);
}

export async function leaveEvent(tx: Context, user: User, eventId: number): Promise<void> {
  const event = await lockPublished(tx, user, eventId);
  enforce(refuseLeave(event, momentOf(tx)));
  await dropGuest(tx, event, user.id);
}
