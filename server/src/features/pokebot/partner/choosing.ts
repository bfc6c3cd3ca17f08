import { eq } from 'drizzle-orm';
import { transaction } from '../../../core/db/transaction';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { currentSeason } from '../seasons/currentSeason';
import { findPartner } from './findPartner';
import type { Chooser } from './offers';
import type { Partner } from './tables';

/** Takes one user's steps in turn, so that two tabs cannot both spend the reroll or both choose. */
export function choosing<Result>(
  context: Context,
  userId: number,
  step: (tx: Context, chooser: Chooser, partner: Partner | undefined) => Promise<Result>,
): Promise<Result> {
  return transaction(context, async (tx) => {
    await tx.db
      .select({ id: users.id })
      .from(users)
      .where(eq(users.id, userId))
      .for('no key update');
    const season = await currentSeason(tx);
    return step(tx, { userId, season }, await findPartner(tx, userId));
  });
}
