import { eq } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { avatarUrl } from '../art/sprites';
import { lookOf } from './lookOf';
import type { Chooser } from './offers';
import { STARTING_PROGRESS } from './progress';
import { type Individual, partners } from './tables';

/** The avatar is also its owner's profile picture. Returns its address. */
export async function wearAvatar(
  tx: Context,
  partner: Individual & { userId: number },
  avatarId: number,
): Promise<string> {
  const profilePicture = avatarUrl(lookOf(partner), avatarId);
  await tx.db.update(users).set({ profilePicture }).where(eq(users.id, partner.userId));
  await tx.db.update(partners).set({ avatarId }).where(eq(partners.userId, partner.userId));
  return profilePicture;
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
