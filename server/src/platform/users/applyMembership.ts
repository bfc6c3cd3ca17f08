import { eq } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import type { DiscordMember } from '../../core/discord/client';
import { users } from '../accounts/tables';
import { toUser, type User, type UserRow } from '../accounts/user';
import type { Context } from '../plugin/context';

const ROLE_FLAGS = ['inGuild', 'isMember', 'isCaptain', 'isMod', 'isBoard'] as const;

type Membership = Pick<UserRow, (typeof ROLE_FLAGS)[number] | 'discordRoleIds' | 'discordJoinedAt'>;

export function membershipOf({ settings }: Context, member: DiscordMember | null): Membership {
  const held = member?.roles ?? [];
  const holdsAny = (ids: string[]): boolean => ids.some((id) => held.includes(id));
  const { roles } = settings.discord;
  return {
    inGuild: member !== null,
    isMember: holdsAny(roles.member),
    isCaptain: holdsAny(roles.captain),
    isMod: holdsAny(roles.mod),
    isBoard: holdsAny(roles.board),
    discordRoleIds: held,
    discordJoinedAt: member?.joined_at ? new Date(member.joined_at) : null,
  };
}

/** Stores a definite answer from Discord: the member, or null for someone not in the server. */
export async function applyMembership(
  tx: Context,
  before: User,
  member: DiscordMember | null,
): Promise<User> {
  const rows = await tx.db
    .update(users)
    .set({ ...membershipOf(tx, member), rolesSyncedAt: tx.clock.now() })
    .where(eq(users.id, before.id))
    .returning();
  const after = toUser(tx, onlyRow(rows));
  if (ROLE_FLAGS.some((flag) => before[flag] !== after[flag])) {
    for (const feature of tx.features) await feature.onRolesChanged?.(tx, before, after);
  }
  return after;
}
