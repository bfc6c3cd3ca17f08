import { and, eq } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import type { DiscordMember, DiscordUser } from '../../core/discord/client';
import { users } from '../accounts/tables';
import { toUser, type User, type UserRow } from '../accounts/user';
import type { Context } from '../plugin/context';

/** Finds or makes the account of someone who signed in. An `unknown` membership changes no role. */
export async function admitUser(
  tx: Context,
  identity: DiscordUser,
  member: DiscordMember | null | 'unknown',
): Promise<User> {
  const current = { username: identity.username, discordAvatar: identity.avatar };
  const isKnown = and(eq(users.discordId, identity.id), eq(users.username, identity.username));
  const hasNewUsername = (await tx.db.$count(users, isKnown)) === 0;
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
  if (hasNewUsername) await announceUsername(tx, user.username);
  return member === 'unknown' ? user : applyMembership(tx, user, member);
}

export async function announceUsername(tx: Context, username: string): Promise<void> {
  for (const feature of tx.features) await feature.onNewUsername?.(tx, username);
}

const ROLE_FLAGS = ['inGuild', 'isMember', 'isCaptain', 'isMod', 'isBoard'] as const;

type Membership = Pick<UserRow, (typeof ROLE_FLAGS)[number] | 'discordRoleIds' | 'discordJoinedAt'>;

export function membershipOf({ settings }: Context, listed: DiscordMember | null): Membership {
  // Until they pass the server's membership screening, Discord lets them do nothing there either.
  const member = listed?.pending ? null : listed;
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
