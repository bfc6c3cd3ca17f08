import { addDays } from '@guildhall/rules/common/calendar';
import { type DayRange, refuseEnded, refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { and, between, eq, gte, lte } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { enforce, notFound } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit, fullDay } from '../../../platform/audit/audit';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { cancelReservations } from '../reservations/cancelReservations';
import { type Booked, findUpcoming } from '../training/booked';
import { lockAllEquipment } from '../training/locks';
import { type Closure, closures, dayWatches, reservations } from '../training/tables';

function fullRange({ from, to }: DayRange): string {
  return from === to ? fullDay(from) : `${fullDay(from)} to ${fullDay(to)}`;
}

export async function reservationsInTheWay(context: Context, range: DayRange): Promise<Booked[]> {
  enforce(refuseRange(range), 400);
  enforce(refuseEnded(range, today(context)));
  await releaseNoShows(context);
  return findUpcoming(context, between(reservations.date, range.from, range.to));
}

/**
 * Takes these days out of every closure, so that a day is closed once. A closure that is left
 * without days is deleted; resolves with the id of the first such, for its successor.
 */
async function takeDaysOut(tx: Context, { from, to }: DayRange): Promise<number | undefined> {
  const overlapping = await tx.db
    .delete(closures)
    .where(and(lte(closures.from, to), gte(closures.to, from)))
    .returning();
  let freedId: number | undefined;
  for (const { id, ...closure } of overlapping) {
    const parts = [
      { ...closure, to: addDays(from, -1) },
      { ...closure, from: addDays(to, 1) },
    ];
    const [first, ...second] = parts.filter((part) => part.from <= part.to);
    if (first) await tx.db.insert(closures).values([{ id, ...first }, ...second]);
    else freedId ??= id;
  }
  return freedId;
}

export async function closeDays(
  tx: Context,
  actor: User,
  { from, to, reason }: Schemas['NewClosure'],
): Promise<Closure> {
  await lockAllEquipment(tx);
  const inTheWay = await reservationsInTheWay(tx, { from, to });
  await cancelReservations(tx, inTheWay, 'closure', reason);
  await tx.db.delete(dayWatches).where(between(dayWatches.date, from, to));
  await audit(tx, {
    actor,
    action: 'closure.add',
    summary: `Closed ${fullRange({ from, to })}: ${reason}`,
    details: { cancelledReservations: inTheWay.length },
  });
  await publishChange(tx, 'zephyr.reservations');
  const id = await takeDaysOut(tx, { from, to });
  return onlyRow(await tx.db.insert(closures).values({ id, from, to, reason }).returning());
}

export async function reopenDays(tx: Context, actor: User, id: number): Promise<void> {
  await lockAllEquipment(tx);
  const [closure] = await tx.db.select().from(closures).where(eq(closures.id, id));
  if (!closure) throw notFound('unknown_closure', 'This closure does not exist.');
  enforce(refuseEnded(closure, today(tx)));

  const hasBegun = closure.from < today(tx);
  await takeDaysOut(tx, { from: hasBegun ? today(tx) : closure.from, to: closure.to });
  await audit(tx, {
    actor,
    action: 'closure.remove',
    summary: `Lifted the closure of ${fullRange(closure)}`,
  });
  await publishChange(tx, 'zephyr.reservations');
}
