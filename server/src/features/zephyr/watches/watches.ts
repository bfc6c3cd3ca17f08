import type { Day } from '@guildhall/rules/common/calendar';
import { type ClubRules, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { hasEnded, hoursOf, type Sitting } from '@guildhall/rules/zephyr/hours';
import { trainingWeekdays } from '@guildhall/rules/zephyr/wording';
import { and, eq, gte, lt, notInArray, type SQL, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import type { User } from '../../../platform/accounts/user';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { momentOf } from '../events/timing';
import { readRules } from '../rules/readRules';
import { when } from '../training/booked';
import { readUses, unitsLeft } from '../training/stock';
import { dayWatches, equipment } from '../training/tables';

/** The slots that have not ended, on the days that someone watches. Earliest first. */
async function watchedSittings(tx: Context): Promise<Sitting[]> {
  const days = await tx.db
    .selectDistinct({ date: dayWatches.date })
    .from(dayWatches)
    .where(gte(dayWatches.date, today(tx)))
    .orderBy(dayWatches.date);
  if (days.length === 0) return [];
  const rules = await readRules(tx);
  return days
    .flatMap(({ date }) => slotsOn(rules, date).map((slot) => ({ date, hours: hoursOf(slot) })))
    .filter((sitting) => !hasEnded(sitting, momentOf(tx)));
}

function readItem(tx: Context, id: number): Promise<typeof equipment.$inferSelect> {
  return tx.db.select().from(equipment).where(eq(equipment.id, id)).then(onlyRow);
}

/** Those of `sittings` in which none of this equipment is left. */
async function soldOut(tx: Context, equipmentId: number, sittings: Sitting[]): Promise<Sitting[]> {
  const [first, last] = [sittings.at(0), sittings.at(-1)];
  if (!first || !last) return [];
  const { amount, retired } = await readItem(tx, equipmentId);
  const uses = await readUses(tx, equipmentId, { from: first.date, to: last.date });
  return sittings.filter((sitting) => retired || unitsLeft(amount, uses, sitting) === 0);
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

/** Tells everyone who waits for this item on that day, once: the first to book gets the place. */
async function tellWatchers(tx: Context, equipmentId: number, freed: Sitting): Promise<void> {
  const { name } = await readItem(tx, equipmentId);
  await notify(tx, {
    to: await endWait(tx, eq(dayWatches.date, freed.date), equipmentId),
    topic: 'reservations',
    title: 'A place has freed up',
    message: `${name} can be reserved on ${when(freed)}. First come, first served.`,
    url: `/zephyr/reservations/new?date=${freed.date}`,
  });
}

/** Makes a change to locked equipment, and tells those who waited for a day that it opened up. */
export async function whileWatched<Result>(
  tx: Context,
  equipmentId: number,
  change: () => PromiseLike<Result>,
): Promise<Result> {
  const fullBefore = await soldOut(tx, equipmentId, await watchedSittings(tx));
  const result = await change();
  const stillFull = await soldOut(tx, equipmentId, fullBefore);
  for (const sitting of fullBefore) {
    if (!stillFull.includes(sitting)) await tellWatchers(tx, equipmentId, sitting);
  }
  return result;
}

/** Nothing will free up on a weekday that the club has given up. */
export async function forgetWatchesOutside(tx: Context, rules: ClubRules): Promise<void> {
  const weekday = sql`extract(isodow from ${dayWatches.date})::int`;
  await tx.db.delete(dayWatches).where(notInArray(weekday, trainingWeekdays(rules)));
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
