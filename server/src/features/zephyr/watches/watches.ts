import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { and, eq, gte, lt, type SQL, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { dayWatches, type Equipment, equipment, isActive, reservations } from '../training/tables';

type Item = Pick<Equipment, 'id' | 'name'>;

/** The coming days that someone watches, on which none of this equipment is left. */
async function soldOutDays(tx: Context, item: Item): Promise<Day[]> {
  const isSoldOut = sql`(
    select ${equipment.retired} or ${equipment.amount} <= (
      select coalesce(sum(${reservations.amount}), 0) from ${reservations}
      where ${reservations.equipmentId} = ${equipment.id}
        and ${reservations.date} = ${dayWatches.date} and ${isActive})
    from ${equipment} where ${equipment.id} = ${item.id})`;
  const rows = await tx.db
    .select({ date: dayWatches.date })
    .from(dayWatches)
    .where(gte(dayWatches.date, today(tx)))
    .groupBy(dayWatches.date)
    .having(isSoldOut)
    .orderBy(dayWatches.date);
  return rows.map(({ date }) => date);
}

/** Ends the wait for one item, and a watch with its last. Resolves with who waited. */
async function endWait(
  tx: Context,
  whose: SQL | undefined,
  equipmentId: number,
): Promise<number[]> {
  const ids = dayWatches.equipmentIds;
  const ended = await tx.db
    .delete(dayWatches)
    .where(and(whose, sql`${ids} <@ array[${equipmentId}::int]`))
    .returning();
  const shortened = await tx.db
    .update(dayWatches)
    .set({ equipmentIds: sql`array_remove(${ids}, ${equipmentId}::int)` })
    .where(and(whose, sql`${equipmentId}::int = any(${ids})`))
    .returning();
  return [...ended, ...shortened].map(({ userId }) => userId);
}

/** Tells everyone who waits for this item on these days, once: the first to book gets the place. */
async function tellWatchers(tx: Context, item: Item, days: Day[]): Promise<void> {
  for (const date of days) {
    await notify(tx, {
      to: await endWait(tx, eq(dayWatches.date, date), item.id),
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
  const fullBefore = await soldOutDays(tx, item);
  const result = await change();
  const stillFull = fullBefore.length > 0 ? await soldOutDays(tx, item) : [];
  const freed = fullBefore.filter((day) => !stillFull.includes(day));
  await tellWatchers(tx, item, freed);
  return result;
}

export async function unwatchDay(
  tx: Context,
  user: User,
  date: Day,
  equipmentId?: number,
): Promise<void> {
  const own = and(eq(dayWatches.userId, user.id), eq(dayWatches.date, date));
  if (equipmentId) await endWait(tx, own, equipmentId);
  else await tx.db.delete(dayWatches).where(own);
}

export async function forgetPastWatches(context: Context): Promise<void> {
  await context.db.delete(dayWatches).where(lt(dayWatches.date, today(context)));
}
