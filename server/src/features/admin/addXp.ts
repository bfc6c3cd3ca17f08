import { audit } from '../audit/audit';
import type { Context } from '../context';
import { conflict } from '../http/failure';
import type { Schemas } from '../http/handlers';
import { grantXp } from '../pokebot/partner/grantXp';
import { requireUser } from '../users/requireUser';
import type { User } from '../users/user';

export async function addXp(
  tx: Context,
  actor: User,
  { userId, amount }: Schemas['XpGrant'],
): Promise<void> {
  await requireUser(tx, userId);
  const [granted] = await grantXp(tx, [userId], amount);
  if (!granted) throw conflict('no_partner', 'This user has not chosen a Pokémon yet.');

  await audit(tx, {
    actor,
    action: 'xp.grant',
    summary: `Added ${amount} XP`,
    subjectId: userId,
    details: { amount, newTotal: granted.experience },
  });
}
