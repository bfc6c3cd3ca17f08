import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import type { User } from '../../platform/accounts/user';
import { publishChange } from '../../platform/live/publishChange';
import type { Context } from '../../platform/plugin/context';
import { lockAllEquipment } from './equipment/locks';
import { dropGuest } from './events/guestList';
import { attendances, events } from './events/tables';
import { giveUp } from './reservations/cancel';
import { findUpcoming } from './reservations/findReservations';
import { reservations } from './reservations/tables';

async function freeReservations(tx: Context, user: User): Promise<void> {
  const own = eq(reservations.userId, user.id);
  await lockAllEquipment(tx);
  for (const booked of await findUpcoming(tx, own)) await giveUp(tx, booked, null);
  await tx.db.update(reservations).set({ cancellationReason: null }).where(own);
  await publishChange(tx, 'zephyr.reservations');
}

async function leaveEvents(tx: Context, user: User): Promise<void> {
  const joined = await tx.db
    .select(getTableColumns(events))
    .from(events)
    .innerJoin(attendances, eq(attendances.eventId, events.id))
    .where(and(eq(attendances.userId, user.id), isNull(events.confirmedAt)))
    .orderBy(events.id)
    .for('no key update', { of: events });
  for (const event of joined) await dropGuest(tx, event, user.id);
}

/** Passes the user's places on. The rest goes with their row, and past reservations lose their name. */
export async function eraseUser(tx: Context, user: User): Promise<void> {
  await freeReservations(tx, user);
  await leaveEvents(tx, user);
}
