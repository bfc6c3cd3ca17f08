import { and, count, desc, eq, gte, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { PAGE_SIZE, pageCount } from '../../../core/http/paging';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { describeReservation, findReservations } from '../training/booked';
import { isActive, reservations } from '../training/tables';

export async function listOwnReservations(
  context: Context,
  user: User,
  { page = 1, limit = PAGE_SIZE }: { page?: number; limit?: number },
): Promise<Schemas['ReservationPage']> {
  const own = and(eq(reservations.userId, user.id), isActive);
  const upcomingDate = sql`case when ${gte(reservations.date, today(context))} then ${reservations.date} end`;
  const [found, counts] = await Promise.all([
    findReservations(context, own, {
      orderBy: [sql`${upcomingDate} nulls last`, desc(reservations.date)],
      limit,
      offset: (page - 1) * limit,
    }),
    context.db
      .select({ total: count(), upcoming: count(upcomingDate) })
      .from(reservations)
      .where(own),
  ]);
  const { total, upcoming } = onlyRow(counts);
  return {
    reservations: found.map(describeReservation),
    page,
    pages: pageCount(total, limit),
    upcoming,
  };
}
