import { and, eq, inArray, lte, type SQL, sql } from 'drizzle-orm';
import { transaction } from '../../../core/db/transaction';
import { publishChange } from '../../../platform/live/publishChange';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { findReservations, peopleOf, whatAndWhen } from '../training/booked';
import { lockEquipment } from '../training/locks';
import { isActive, reservations } from '../training/tables';
import { whileWatched } from '../watches/watches';

async function release(
  tx: Context,
  equipmentId: number,
  isOverdue: SQL | undefined,
): Promise<void> {
  await lockEquipment(tx, equipmentId);
  const released = await whileWatched(tx, equipmentId, () =>
    tx.db
      .update(reservations)
      .set({ cancelledAt: sql`${reservations.checkInBy}`, cancellation: 'no_show' })
      .where(and(eq(reservations.equipmentId, equipmentId), isOverdue))
      .returning({ id: reservations.id }),
  );
  const ids = released.map(({ id }) => id);
  for (const booked of await findReservations(tx, inArray(reservations.id, ids))) {
    await notify(tx, {
      to: await peopleOf(tx, booked),
      topic: 'reservations',
      title: 'Reservation released',
      message: `Nobody checked in to ${whatAndWhen(booked)}, so it was released and counts as a no-show.`,
      url: '/zephyr/reservations',
    });
  }
}

/**
 * Frees, unrefunded, what nobody has checked in to in time. Whatever reads or changes reservations
 * calls it first, so that it is right whether or not the worker has run.
 */
export async function releaseNoShows(context: Context): Promise<void> {
  const isOverdue = and(lte(reservations.checkInBy, context.clock.now()), isActive);
  const items = await context.db
    .selectDistinct({ id: reservations.equipmentId })
    .from(reservations)
    .where(isOverdue)
    .orderBy(reservations.equipmentId);
  if (items.length === 0) return;
  await transaction(context, async (tx) => {
    for (const { id } of items) await release(tx, id, isOverdue);
    await publishChange(tx, 'zephyr.reservations');
  });
}
