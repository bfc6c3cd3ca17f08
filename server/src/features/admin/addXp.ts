import { conflict } from '../../core/http/failure';
import { requireUser } from '../../platform/accounts/requireUser';
import type { User } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import type { Context } from '../../platform/plugin/context';
import type { Schemas } from '../../platform/plugin/handlers';
import { grantXp } from '../pokebot/partner/grantXp';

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
