import { eq, getTableColumns } from 'drizzle-orm';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { dropGuest, findGuest } from './guestList';
import { attendances, type ClubEvent, events } from './tables';

export async function exportSignUps({ db }: Context, user: User): Promise<object[]> {
  const signUps = await db
    .select({ event: events, guest: attendances })
    .from(attendances)
    .innerJoin(events, eq(events.id, attendances.eventId))
    .where(eq(attendances.userId, user.id))
    .orderBy(events.date);
  return signUps.map(({ event, guest }) => ({
    title: event.title,
    date: event.date,
    onWaitlist: guest.waiting,
    answers: event.questions
      .filter(({ id }) => id in guest.answers)
      .map(({ id, label }) => ({ question: label, answer: guest.answers[id] })),
    checkedInAt: guest.checkedInAt,
    absent: guest.absent,
  }));
}

async function keepCounting(tx: Context, event: ClubEvent, user: User): Promise<void> {
  const guest = await findGuest(tx, event, user.id);
  if (!guest || guest.waiting) return;
  await tx.db
    .update(events)
    .set({
      formerSignUps: event.formerSignUps + 1,
      formerCame: event.formerCame + (guest.absent ? 0 : 1),
    })
    .where(eq(events.id, event.id));
}

/** Before an account is deleted. A confirmed event keeps them as a number. */
export async function leaveEvents(tx: Context, user: User): Promise<void> {
  const joined = await tx.db
    .select(getTableColumns(events))
    .from(events)
    .innerJoin(attendances, eq(attendances.eventId, events.id))
    .where(eq(attendances.userId, user.id))
    .orderBy(events.id)
    .for('no key update', { of: events });
  for (const event of joined) {
    if (event.confirmedAt) await keepCounting(tx, event, user);
    else await dropGuest(tx, event, user.id);
  }
}
