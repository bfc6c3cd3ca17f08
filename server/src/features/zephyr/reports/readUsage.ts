import type { Day } from '@guildhall/rules/common/calendar';
import { everyDay, isTrainingDay } from '@guildhall/rules/zephyr/clubRules';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { DAY_MINUTES, peakUnits } from '@guildhall/rules/zephyr/hours';
import { and, between, count, eq, sum } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { readRules } from '../rules/readRules';
import { closureOn, closuresFrom } from '../training/closedDays';
import { equipment, isActive, reservations } from '../training/tables';

/** A night counts for the day on which it begins. */
const DAY_AND_NIGHT = { start: 0, end: 2 * DAY_MINUTES };

async function countNoShows({ db }: Context, { from, to }: DayRange): Promise<Map<Day, number>> {
  const { date, cancellation } = reservations;
  const rows = await db
    .select({ date, count: count() })
    .from(reservations)
    .where(and(between(date, from, to), eq(cancellation, 'no_show')))
    .groupBy(date);
  return new Map(rows.map((row) => [row.date, row.count]));
}

/** The training days, and any other that was one when it was booked. */
export async function readUsage(context: Context, range: DayRange): Promise<Schemas['Usage']> {
  const { date, equipmentId, hours, amount } = reservations;
  const totals = await context.db
    .select({ date, equipmentId, hours, amount: sum(amount).mapWith(Number) })
    .from(reservations)
    .where(and(between(date, range.from, range.to), isActive))
    .groupBy(date, equipmentId, hours);
  const inventory = await context.db.select().from(equipment).orderBy(equipment.id);
  const closures = await closuresFrom(context, range.from);
  const noShows = await countNoShows(context, range);
  const rules = await readRules(context);

  const used = new Set(totals.map((total) => total.equipmentId));
  const shown = inventory.filter((item) => !item.retired || used.has(item.id));
  const days = everyDay(range.from, range.to).flatMap((day) => {
    const uses = totals.filter((total) => total.date === day);
    if (!isTrainingDay(rules, day) && uses.length === 0 && !noShows.has(day)) return [];
    return {
      date: day,
      closed: closureOn(closures, day) !== undefined,
      reserved: shown.map(({ id }) => {
        const ofItem = uses.filter((use) => use.equipmentId === id);
        return peakUnits(ofItem, { date: day, hours: DAY_AND_NIGHT });
      }),
      no_shows: noShows.get(day),
    };
  });
  return {
    equipment: shown.map((item) => ({ id: item.id, name: item.name, amount: item.amount })),
    days,
  };
}
