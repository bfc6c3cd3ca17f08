import { eq } from 'drizzle-orm';
import type { SignedIn, TestClub } from '../../../testing/launchClub';
import { partners } from '../../pokebot/partner/tables';

export async function experienceOf(club: TestClub, { user }: SignedIn): Promise<number> {
  const [partner] = await club.context.db
    .select()
    .from(partners)
    .where(eq(partners.userId, user.id));
  return partner?.experience ?? 0;
}
