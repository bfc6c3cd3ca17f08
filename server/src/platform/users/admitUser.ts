import { onlyRow } from '../../core/db/queries';
import type { DiscordMember, DiscordUser } from '../../core/discord/client';
import { users } from '../accounts/tables';
import { toUser, type User } from '../accounts/user';
import type { Context } from '../plugin/context';
import { applyMembership } from './applyMembership';

/** Finds or makes the account of someone who signed in. An `unknown` membership changes no role. */
export async function admitUser(
  tx: Context,
  identity: DiscordUser,
  member: DiscordMember | null | 'unknown',
): Promise<User> {
  const current = { username: identity.username, discordAvatar: identity.avatar };
  const rows = await tx.db
    .insert(users)
    .values({
      ...current,
      discordId: identity.id,
      fingerprint: tx.signer.digest('fingerprint', identity.id),
      createdAt: tx.clock.now(),
    })
    .onConflictDoUpdate({ target: users.discordId, set: current })
    .returning();
  const user = toUser(tx, onlyRow(rows));
  return member === 'unknown' ? user : applyMembership(tx, user, member);
}
