import { refuseCheckIn } from '@guildhall/rules/zephyr/checkIn';
import { spanOfSitting } from '@guildhall/rules/zephyr/hours';
import { eq } from 'drizzle-orm';
import { transaction } from '../../../core/db/transaction';
import { conflict, enforce, forbidden } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers } from '../../../platform/plugin/handlers';
import { peopleOf, requireReservation, whatAndWhen } from '../training/booked';
import { lockEquipment } from '../training/locks';
import { reservations } from '../training/tables';
import { releaseNoShows } from './releaseNoShows';

export const checkInHandlers: Handlers = {
  async checkIn({ context, user, params }) {
    await releaseNoShows(context);
    await transaction(context, (tx) => checkIn(tx, user, params.id));
    return { success: true };
  },
};

export async function checkIn(tx: Context, user: User, id: number): Promise<void> {
  const isThis = eq(reservations.id, id);
  const found = await requireReservation(tx, isThis);
  const isTheirs = (await peopleOf(tx, found)).includes(user.id);
  if (!isTheirs && !user.isBoard) {
    throw forbidden('Only its holder, their team and the board can check in to a reservation.');
  }
  await lockEquipment(tx, found.equipmentId);

  // Read again: it may have been released while this request waited for the lock.
  const booked = await requireReservation(tx, isThis);
  if (booked.cancellation === 'no_show') {
    throw conflict('released', 'Nobody checked in on time, so this reservation was released.');
  }
  if (booked.cancelledAt) throw conflict('already_cancelled', 'This reservation was cancelled.');
  if (booked.checkedInAt) return;
  const now = tx.clock.now();
  enforce(refuseCheckIn(spanOfSitting(booked, tx.settings.timeZone), booked.checkInBy, now));

  await tx.db.update(reservations).set({ checkedInAt: now, checkInBy: null }).where(isThis);
  await publishChange(tx, 'zephyr.reservations');
  if (isTheirs) return;
  await audit(tx, {
    actor: user,
    action: 'reservation.check_in',
    summary: `Checked in to a reservation of ${whatAndWhen(booked)}`,
    subjectId: booked.userId,
  });
}
