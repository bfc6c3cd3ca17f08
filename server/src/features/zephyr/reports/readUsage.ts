import { trainingDaysBetween } from '@guildhall/rules/zephyr/booking';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { and, between, sum } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { equipment } from '../equipment/tables';
import { isActive, reservations } from '../reservations/tables';
import { closureOn, closuresFrom } from '../training/closedDays';

export async function readUsage(
  context: Context,
  { from, to }: DayRange,
): Promise<Schemas['Usage']> {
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
