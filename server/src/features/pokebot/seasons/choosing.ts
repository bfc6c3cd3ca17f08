import { transaction } from '../../../core/db/transaction';
import type { Context } from '../../../platform/plugin/context';
import { findPartner, lockPlayer } from '../partner/findPartner';
import type { Partner } from '../partner/tables';
import { currentSeason } from './currentSeason';
import type { Chooser } from './offers';

/** Takes one user's steps in turn, so that two tabs cannot both spend the reroll or both choose. */
export function choosing<Result>(
  context: Context,
  userId: number,
  step: (tx: Context, chooser: Chooser, partner: Partner | undefined) => Promise<Result>,
): Promise<Result> {
  return transaction(context, async (tx) => {
    await lockPlayer(tx, userId);
    const season = await currentSeason(tx);
    return step(tx, { userId, season }, await findPartner(tx, userId));
  });
}
