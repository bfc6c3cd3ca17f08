import { hasPassed, hasStarted, type Moment } from '@guildhall/rules/zephyr/span';
import { and, between, eq, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import type { Context } from '../../../platform/plugin/context';
import { attendances, type ClubEvent, events } from '../events/tables';
import { tellAbout } from '../events/tellAbout';
import { momentOf, whenAndWhere } from '../events/timing';
import { lastDayToRemind } from './reminderTime';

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
