import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { and, eq, gte, lt, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { type Equipment, equipment } from '../equipment/tables';
import { isActive, reservations } from '../reservations/tables';
import { dayWatches } from './tables';

type Item = Pick<Equipment, 'id' | 'name'>;

/** The coming days that someone watches; with `soldOut`, those on which none of it is left. */
export async function watchedDays(tx: Context, soldOut?: Item): Promise<Day[]> {
  const isSoldOut = soldOut
    ? sql`(
        select ${equipment.retired} or ${equipment.amount} <= (
          select coalesce(sum(${reservations.amount}), 0) from ${reservations}
          where ${reservations.equipmentId} = ${equipment.id}
            and ${reservations.date} = ${dayWatches.date} and ${isActive})
        from ${equipment} where ${equipment.id} = ${soldOut.id})`
    : undefined;
  const rows = await tx.db
    .select({ date: dayWatches.date })
    .from(dayWatches)
    .where(gte(dayWatches.date, today(tx)))
    .groupBy(dayWatches.date)
    .having(isSoldOut)
    .orderBy(dayWatches.date);
  return rows.map(({ date }) => date);
}

/** Tells everyone who watches these days, once: the first to book gets the place. */
export async function tellWatchers(tx: Context, item: Item, days: Day[]): Promise<void> {
  for (const date of days) {
    const watchers = await tx.db.delete(dayWatches).where(eq(dayWatches.date, date)).returning();
    await notify(tx, {
      to: watchers.map(({ userId }) => userId),
      topic: 'reservations',
      title: 'A place has freed up',
      message: `${item.name} can be reserved on ${formatDay(date)}. First come, first served.`,
      url: `/zephyr/reservations/new?date=${date}`,
    });
  }
}

/** Makes a change to locked equipment, and tells those who waited for a day that it opened up. */
export async function whileWatched<Result>(
  tx: Context,
  item: Item,
  change: () => Promise<Result>,
): Promise<Result> {
  const fullBefore = await watchedDays(tx, item);
  const result = await change();
  const stillFull = fullBefore.length > 0 ? await watchedDays(tx, item) : [];
  const freed = fullBefore.filter((day) => !stillFull.includes(day));
  await tellWatchers(tx, item, freed);
  return result;
}

export async function unwatchDay(context: Context, user: User, date: Day): Promise<void> {
  await context.db
    .delete(dayWatches)
    .where(and(eq(dayWatches.userId, user.id), eq(dayWatches.date, date)));
}

export async function forgetPastWatches(context: Context): Promise<void> {
  await context.db.delete(dayWatches).where(lt(dayWatches.date, today(context)));
}
