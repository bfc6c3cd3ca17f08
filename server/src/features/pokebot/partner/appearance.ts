import { eq } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { avatarUrl, type Look } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { type Individual, partners } from './tables';

export function lookOf({ dex, gender, shiny }: Omit<Individual, 'nature'>): Look {
  return { dex, shiny, female: gender === 'female' && speciesByDex(dex).hasFemaleSprite };
}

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

/** Without Pokebot nobody could change their portrait, so Discord's picture shows meanwhile. */
export async function showAvatars(tx: Context, isShown: boolean): Promise<void> {
  for (const partner of await tx.db.select().from(partners).orderBy(partners.userId)) {
    const profilePicture = isShown ? avatarUrl(lookOf(partner), partner.avatarId) : null;
    await tx.db.update(users).set({ profilePicture }).where(eq(users.id, partner.userId));
  }
}
