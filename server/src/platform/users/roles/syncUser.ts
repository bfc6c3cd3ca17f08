import { eq } from 'drizzle-orm';
import { transaction } from '../../../core/db/transaction';
import type { DiscordMember } from '../../../core/discord/client';
import { DiscordError } from '../../../core/discord/DiscordError';
import { users } from '../../accounts/tables';
import { toUser, type User } from '../../accounts/user';
import { announceUsername, applyMembership } from '../../auth/admission';
import type { Context } from '../../plugin/context';
import { refreshDiscordRoles } from './committeeRoles';

/** Stores what Discord said at `askedAt`, unless a login or another sync has heard something newer. */
export function storeMember(
  context: Context,
  userId: number,
  member: DiscordMember | null,
  askedAt: Date,
): Promise<boolean> {
  return transaction(context, async (tx) => {
    const isThisUser = eq(users.id, userId);
    const [row] = await tx.db.select().from(users).where(isThisUser).for('no key update');
    if (!row || (row.rolesSyncedAt ?? row.createdAt) > askedAt) return false;

    if (member) {
      const { username, avatar } = member.user;
      await tx.db.update(users).set({ username, discordAvatar: avatar }).where(isThisUser);
      if (username !== row.username) await announceUsername(tx, username);
    }
    await applyMembership(tx, toUser(tx, row), member);
    return true;
  });
}

export async function syncUser(context: Context, user: User): Promise<void> {
  const askedAt = context.clock.now();
  const [member] = await Promise.all([
    context.discord.getMember(user.discordId),
    refreshDiscordRoles(context),
  ]);
  await storeMember(context, user.id, member, askedAt);
}

/** Without a quick and definite answer from Discord, the known roles stay. */
export async function syncAtRenewal(context: Context, userId: number): Promise<void> {
  const [user] = await context.db.select().from(users).where(eq(users.id, userId));
  if (!user) return;
  const askedAt = context.clock.now();
  try {
    await storeMember(
      context,
      userId,
      await context.discord.glanceAtMember(user.discordId),
      askedAt,
    );
  } catch (err) {
    if (!(err instanceof DiscordError)) throw err;
    context.log.warn({ err }, 'Could not read roles at a renewal; the known ones stay');
  }
}
