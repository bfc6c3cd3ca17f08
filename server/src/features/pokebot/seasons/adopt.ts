import type { Context } from '../../../platform/plugin/context';
import { wearAvatar } from '../partner/appearance';
import { STARTING_PROGRESS } from '../partner/progress';
import { type Individual, partners } from '../partner/tables';
import type { Chooser } from './offers';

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
