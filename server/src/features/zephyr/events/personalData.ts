import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { dropGuest } from './guestList';
import { attendances, events } from './tables';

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

export async function leaveEvents(tx: Context, user: User): Promise<void> {
  const joined = await tx.db
    .select(getTableColumns(events))
    .from(events)
    .innerJoin(attendances, eq(attendances.eventId, events.id))
    .where(and(eq(attendances.userId, user.id), isNull(events.confirmedAt)))
    .orderBy(events.id)
    .for('no key update', { of: events });
  for (const event of joined) await dropGuest(tx, event, user.id);
}
