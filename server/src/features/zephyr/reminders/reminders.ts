import { hasPassed, hasStarted, type Moment } from '@guildhall/rules/zephyr/span';
import { and, between, eq, inArray, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { tellAbout } from '../events/guestList';
import { attendances, type ClubEvent, events } from '../events/tables';
import { momentOf, whenAndWhere } from '../events/timing';
import { lastDayToRemind } from '../reminderTime';
import { findReservations, isUpcoming, peopleOf, whatAndWhen } from '../training/booked';
import { isActive, reservations } from '../training/tables';

/** Without a start time, nobody knows that it has begun. */
function isTooLate(event: ClubEvent, moment: Moment): boolean {
  return event.startTime ? hasStarted(event, moment) : hasPassed(event, moment);
}

export function remindOfEvents(context: Context): Promise<void> {
  return transaction(context, async (tx) => {
    // An event that another instance or request is busy with waits for the next pass.
    const soon = await tx.db
      .select()
      .from(events)
      .where(between(events.date, today(tx), lastDayToRemind(tx)))
      .for('no key update', { skipLocked: true });

    for (const event of soon.filter((event) => !isTooLate(event, momentOf(tx)))) {
      const { eventId, waiting, reminded } = attendances;
      const due = await tx.db
        .update(attendances)
        .set({ reminded: true })
        .where(and(eq(eventId, event.id), not(waiting), not(reminded)))
        .returning();
      await tellAbout(tx, event, due, {
        title: `${event.date === today(tx) ? 'Today' : 'Tomorrow'}: ${event.title}`,
        message: `${whenAndWhere(event)}.`,
      });
    }
  });
}

/** Marking a row is what claims it, so that each reminder is queued by one instance. */
async function claimDue(tx: Context): Promise<number[]> {
  const isSoon = between(reservations.date, today(tx), lastDayToRemind(tx));
  const due = tx.db
    .select({ id: reservations.id })
    .from(reservations)
    .where(and(isSoon, isUpcoming(tx), isActive, not(reservations.reminded)))
    .for('update', { skipLocked: true });
  const claimed = await tx.db
    .update(reservations)
    .set({ reminded: true })
    .where(inArray(reservations.id, due))
    .returning({ id: reservations.id });
  return claimed.map(({ id }) => id);
}

export function remindOfReservations(context: Context): Promise<void> {
  return transaction(context, async (tx) => {
    const claimed = await claimDue(tx);
    for (const booked of await findReservations(tx, inArray(reservations.id, claimed))) {
      const people = await peopleOf(tx, booked);
      const checkIn = booked.checkInBy ? ' Check in when you arrive, or it is released.' : '';
      const reminder = {
        topic: 'reservations',
        title: booked.date === today(tx) ? 'Training today' : 'Training tomorrow',
        url: '/zephyr/reservations',
      } as const;
      await notify(tx, {
        ...reminder,
        to: people.filter((id) => id === booked.userId),
        message: `You have ${whatAndWhen(booked)}.${checkIn} If you cannot come, cancel to free the place.`,
      });
      await notify(tx, {
        ...reminder,
        to: people.filter((id) => id !== booked.userId),
        message: `${booked.teamName} has ${whatAndWhen(booked)}.${checkIn}`,
      });
    }
  });
}
