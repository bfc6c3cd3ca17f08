import { trainingDaysBetween } from '@guildhall/rules/zephyr/booking';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { and, between, desc, eq, sum } from 'drizzle-orm';
import { enforce } from '../../../core/http/failure';
import { PAGE_SIZE, pageCount } from '../../../core/http/paging';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { findReservations, holderName } from '../training/booked';
import { closureOn, closuresFrom } from '../training/closedDays';
import { equipment, isActive, reservations } from '../training/tables';
import { writeReservationsCsv } from './writeReservationsCsv';

export const reportHandlers: Handlers = {
  listLateCancellations({ context, user, query }) {
    return listLateCancellations(context, user, query.page);
  },

  async getUsage({ context, query }) {
    enforce(refuseRange(query), 400);
    return readUsage(context, query);
  },

  async exportReservations({ context, reply, user, query }) {
    enforce(refuseRange(query), 400);

    const filename = `reservations-${query.from}-to-${query.to}.csv`;
    reply.header('content-disposition', `attachment; filename="${filename}"`);
    reply.type('text/csv; charset=utf-8');
    return writeReservationsCsv(context, user, query);
  },
};

async function listLateCancellations(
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

async function readUsage(context: Context, { from, to }: DayRange): Promise<Schemas['Usage']> {
  const { date, equipmentId, amount } = reservations;
  const totals = await context.db
    .select({ date, equipmentId, units: sum(amount).mapWith(Number) })
    .from(reservations)
    .where(and(between(date, from, to), isActive))
    .groupBy(date, equipmentId);
  const inventory = await context.db.select().from(equipment).orderBy(equipment.id);
  const closures = await closuresFrom(context, from);

  const used = new Set(totals.map((total) => total.equipmentId));
  const shown = inventory.filter((item) => !item.retired || used.has(item.id));
  const units = new Map(totals.map((total) => [`${total.date} ${total.equipmentId}`, total.units]));
  return {
    equipment: shown.map(({ retired: _, ...item }) => item),
    days: trainingDaysBetween(from, to).map((day) => ({
      date: day,
      closed: closureOn(closures, day) !== undefined,
      reserved: shown.map(({ id }) => units.get(`${day} ${id}`) ?? 0),
    })),
  };
}
