import { eq, sql } from 'drizzle-orm';
import { holdLock } from '../../../core/db/transaction';
import { conflict, notFound } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { type Equipment, equipment } from './tables';

// Whatever changes reservations takes its locks in one order, so that no two can wait on each
// other: first the equipment by rising id, then the person who books or the team, then token
// accounts by rising user id, then the reservations.
// An account's deletion holds the user's row before these, and `transaction` settles that clash.

/** Makes this transaction the only one that can book or free this equipment. */
export async function lockEquipment(tx: Context, id: number): Promise<Equipment> {
  const [item] = await tx.db
    .select()
    .from(equipment)
    .where(eq(equipment.id, id))
    .for('no key update');
  if (!item) throw notFound('unknown_equipment', 'This equipment does not exist.');
  return item;
}

/** Makes one person's bookings take turns, also of different equipment, so that quotas hold. */
export async function lockBooker(tx: Context, userId: number): Promise<void> {
  await holdLock(tx, `booker ${userId}`);
}

/** Refuses equipment that is retired. */
export async function lockForBooking(tx: Context, id: number): Promise<Equipment> {
  const item = await lockEquipment(tx, id);
  if (item.retired) throw conflict('equipment_retired', `${item.name} is no longer in use.`);
  return item;
}

/** Holds every booking back, also of equipment that is being added. Reads go on. */
export async function lockAllEquipment(tx: Context): Promise<void> {
  await tx.db.execute(sql`lock table ${equipment} in exclusive mode`);
}
