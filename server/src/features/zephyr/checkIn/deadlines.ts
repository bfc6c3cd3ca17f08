import { checkInDeadline } from '@guildhall/rules/zephyr/checkIn';
import type { ClubRules } from '@guildhall/rules/zephyr/clubRules';
import { spanOfSitting } from '@guildhall/rules/zephyr/hours';
import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import { readRules } from '../rules/readRules';
import { type Booked, findReservations, findUpcoming } from '../training/booked';
import { lockAllEquipment } from '../training/locks';
import { isActive, reservations } from '../training/tables';
import { releaseNoShows } from './releaseNoShows';

/** One that has begun is never asked for more than it was, so a change of rules releases none. */
function deadlineUnder(tx: Context, rules: ClubRules, booked: Booked): Date | null {
  const { timeZone } = tx.settings;
  const deadline = checkInDeadline(rules, booked, timeZone);
  if (spanOfSitting(booked, timeZone).start >= tx.clock.now()) return deadline;
  if (!deadline || !booked.checkInBy) return null;
  return new Date(Math.max(deadline.getTime(), booked.checkInBy.getTime()));
}

/** Applies new rules for check-in to the reservations that are there already. */
export async function moveDeadlines(tx: Context, rules: ClubRules): Promise<void> {
  const { hours, checkInBy, checkedInAt } = reservations;
  const open = rules.check_in.enabled
    ? await findUpcoming(tx, and(isNotNull(hours), isNull(checkedInAt)))
    : await findReservations(tx, and(isNotNull(checkInBy), isActive));
  for (const booked of open) {
    const deadline = deadlineUnder(tx, rules, booked);
    if (deadline?.getTime() === booked.checkInBy?.getTime()) continue;
    await tx.db
      .update(reservations)
      .set({ checkInBy: deadline })
      .where(eq(reservations.id, booked.id));
  }
}

/** Nobody can check in while the app is off, so nobody is a no-show for that time. */
export async function switchDeadlines(tx: Context, isAppOn: boolean): Promise<void> {
  await lockAllEquipment(tx);
  await releaseNoShows(tx);
  const rules = await readRules(tx);
  const enabled = isAppOn && rules.check_in.enabled;
  await moveDeadlines(tx, { ...rules, check_in: { ...rules.check_in, enabled } });
}
