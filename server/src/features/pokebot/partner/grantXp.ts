import { levelAt } from '@guildhall/rules/pokebot/levels';
import { inArray, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { noPartner } from './findPartner';
import { partners } from './tables';

/** Locks in id order, so that two updates of overlapping groups cannot deadlock. */
export function partnersOf(tx: Context, userIds: number[]): SQL {
  const locked = tx.db
    .select({ userId: partners.userId })
    .from(partners)
    .where(inArray(partners.userId, userIds))
    .orderBy(partners.userId)
    .for('update');
  return inArray(partners.userId, locked);
}

/** Returns the new totals. Users without a partner get nothing, and are left out. */
export async function grantXp(
  tx: Context,
  userIds: number[],
  amount: number,
): Promise<{ userId: number; experience: number }[]> {
  return tx.db
    .update(partners)
    .set({
      experience: sql`${partners.experience} + ${amount}`,
      experienceReachedAt: tx.clock.now(),
    })
    .where(partnersOf(tx, userIds))
    .returning({ userId: partners.userId, experience: partners.experience });
}

/** Pays one player for what they have just done, and says what to show them. */
export async function rewardPlayer(
  tx: Context,
  userId: number,
  xp: number,
): Promise<Schemas['GuessReward']> {
  const [paid] = await grantXp(tx, [userId], xp);
  if (!paid) throw noPartner();
  const from = levelAt(paid.experience - xp);
  const to = levelAt(paid.experience);
  return to > from ? { xp, level_up: { from, to } } : { xp };
}
