import type { Day } from '@guildhall/rules/common/calendar';
import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import { type Booked, findUpcoming } from '../reservations/findReservations';
import { reservations } from '../reservations/tables';

/** The coming reservations that do not fit in `stock`. On each day, the first booked are served first. */
export async function displacedReservations(
  context: Context,
  equipmentId: number,
  stock: number,
): Promise<Booked[]> {
  const kept = new Map<Day, number>();
  const displaced: Booked[] = [];
  for (const booked of await findUpcoming(context, eq(reservations.equipmentId, equipmentId))) {
    const total = (kept.get(booked.date) ?? 0) + booked.amount;
    if (total <= stock) kept.set(booked.date, total);
    else displaced.push(booked);
  }
  return displaced;
}
