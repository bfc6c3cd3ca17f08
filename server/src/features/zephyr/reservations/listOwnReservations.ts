import { and, count, desc, sql } from 'drizzle-orm';
import { onlyRow } from '../../../core/db/queries';
import { PAGE_SIZE, pageCount } from '../../../core/http/paging';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { describeReservation, findReservations, isTheirs, isUpcoming } from '../training/booked';
import { isActive, reservations } from '../training/tables';

export async function listOwnReservations(
  context: Context,
  user: User,
  { page = 1, limit = PAGE_SIZE }: { page?: number; limit?: number },
): Promise<Schemas['ReservationPage']> {
  await releaseNoShows(context);
  const own = and(isTheirs(user.id), isActive);
  const start = sql`(${reservations.hours} ->> 'start')::int`;
  const upcomingDate = sql`case when ${isUpcoming(context)} then ${reservations.date} end`;
  const [found, counts] = await Promise.all([
    findReservations(context, own, {
      orderBy: [
        sql`${upcomingDate} nulls last`,
        desc(reservations.date),
        sql`${start} nulls first`,
        desc(reservations.id),
      ],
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
    reservations: found.map((booked) => describeReservation(context, booked, user)),
    page,
    pages: pageCount(total, limit),
    upcoming,
  };
}
