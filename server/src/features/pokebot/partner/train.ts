import { MAX_IMPROVEMENT } from '@guildhall/rules/pokebot/levels';
import type { StatKey } from '@guildhall/rules/pokebot/partner';
import { eq } from 'drizzle-orm';
import { conflict } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { lockPartner } from './findPartner';
import { trainingPointsOf } from './progress';
import { partners } from './tables';

/** Spends one training point, and returns what it added to the stat. */
export async function train(tx: Context, userId: number, stat: StatKey): Promise<number> {
  const partner = await lockPartner(tx, userId);
  if (trainingPointsOf(partner) < 1) {
    throw conflict('no_training_points', 'You have no training points left. Each level gives one.');
  }
  const improvement = 1 + tx.random.below(MAX_IMPROVEMENT);
  const improvements = {
    ...partner.improvements,
    [stat]: (partner.improvements[stat] ?? 0) + improvement,
  };
  await tx.db
    .update(partners)
    .set({ improvements, pointsSpent: partner.pointsSpent + 1 })
    .where(eq(partners.userId, userId));
  return improvement;
}
