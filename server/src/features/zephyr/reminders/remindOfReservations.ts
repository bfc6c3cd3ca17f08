import { and, between, inArray, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { findReservations } from '../reservations/findReservations';
import { isActive, reservations } from '../reservations/tables';
import { whatAndWhen } from '../reservations/wording';
import { lastDayToRemind } from './reminderTime';

/** Marking a row is what claims it, so that each reminder is queued by one instance. */
async function claimDue(tx: Context): Promise<number[]> {
  const isSoon = between(reservations.date, today(tx), lastDayToRemind(tx));
  const due = tx.db
    .select({ id: reservations.id })
    .from(reservations)
    .where(and(isSoon, isActive, not(reservations.reminded)))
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
      if (booked.userId === null) continue;
      await notify(tx, {
        to: [booked.userId],
        topic: 'reservations',
        title: booked.date === today(tx) ? 'Training today' : 'Training tomorrow',
        message: `You have ${whatAndWhen(booked)}. If you cannot come, cancel to free the place.`,
        url: '/zephyr/reservations',
      });
    }
  });
}
