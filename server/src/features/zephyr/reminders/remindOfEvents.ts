import { instantAt } from '@guildhall/rules/common/calendar';
import { and, between, eq, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import type { Context } from '../../../platform/plugin/context';
import { attendances, type ClubEvent, events } from '../events/tables';
import { tellAbout } from '../events/tellAbout';
import { whenAndWhere } from '../events/whenAndWhere';
import { lastDayToRemind } from './reminderTime';

function hasStarted({ clock, settings }: Context, { date, startTime }: ClubEvent): boolean {
  return startTime !== null && clock.now() >= instantAt(date, startTime, settings.timeZone);
}

export function remindOfEvents(context: Context): Promise<void> {
  return transaction(context, async (tx) => {
    // An event that another instance or request is busy with waits for the next pass.
    const soon = await tx.db
      .select()
      .from(events)
      .where(between(events.date, today(tx), lastDayToRemind(tx)))
      .for('no key update', { skipLocked: true });

    for (const event of soon.filter((event) => !hasStarted(tx, event))) {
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
