import { desc, eq } from 'drizzle-orm';
import { PAGE_SIZE, pageCount } from '../../../core/http/paging';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { findReservations, holderName } from '../reservations/findReservations';
import { reservations } from '../reservations/tables';

export async function listLateCancellations(
  context: Context,
  viewer: User,
  page = 1,
): Promise<Schemas['LateCancellations']> {
  const isLate = eq(reservations.cancellation, 'late');
  const found = await findReservations(context, isLate, {
    orderBy: [desc(reservations.cancelledAt), desc(reservations.id)],
    limit: PAGE_SIZE,
    offset: (page - 1) * PAGE_SIZE,
  });
  const cancellations = found.flatMap((booked) => {
    if (!booked.cancelledAt) return [];
    return {
      id: booked.id,
      date: booked.date,
      name: holderName(booked, viewer),
      equipment: booked.equipmentName,
      amount: booked.amount,
      reason: booked.cancellationReason,
      cancelled_at: booked.cancelledAt.toISOString(),
    };
  });
  return { cancellations, page, pages: pageCount(await context.db.$count(reservations, isLate)) };
}
