import { transaction } from '../../../core/db/transaction';
import type { Context } from '../../../platform/plugin/context';
import { wearAvatar } from '../partner/appearance';
import { findPartner, lockPlayer } from '../partner/findPartner';
import { STARTING_PROGRESS } from '../partner/progress';
import { type Individual, type Partner, partners } from '../partner/tables';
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

/** A replacement takes over the XP earned since the season began, with its points unspent. */
export async function adopt(
  tx: Context,
  { userId, season }: Chooser,
  individual: Individual,
): Promise<void> {
  const now = tx.clock.now();
  const newcomer = { ...individual, season, chosenAt: now, nickname: null, avatarId: 1 };
  await tx.db
    .insert(partners)
    .values({ ...STARTING_PROGRESS, ...newcomer, userId, experienceReachedAt: now })
    .onConflictDoUpdate({
      target: partners.userId,
      set: { ...newcomer, pointsSpent: 0, improvements: {} },
    });
  await wearAvatar(tx, { ...individual, userId }, newcomer.avatarId);
}
