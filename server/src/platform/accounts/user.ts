import { eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../core/db/connection';
import { notFound } from '../../core/http/failure';
import type { Settings } from '../../core/settings/settings';
import { users } from './tables';

export type UserRow = typeof users.$inferSelect;

export interface User extends UserRow {
  isAdmin: boolean;
}

export function toUser({ settings }: { settings: Settings }, row: UserRow): User {
  return { ...row, isAdmin: row.isAppointed || settings.adminDiscordIds.includes(row.discordId) };
}

/** A condition on `users`, true of admins. */
export function isAdmin({ settings }: { settings: Settings }): SQL {
  return sql`(${users.isAppointed} or ${inArray(users.discordId, settings.adminDiscordIds)})`;
}

export async function adminIds(context: { db: Database; settings: Settings }): Promise<number[]> {
  const admins = await context.db.select({ id: users.id }).from(users).where(isAdmin(context));
  return admins.map(({ id }) => id);
}

export async function readUser(
  context: { db: Database; settings: Settings },
  id: number,
): Promise<User> {
  const [row] = await context.db.select().from(users).where(eq(users.id, id));
  if (!row) throw notFound('unknown_user', 'User not found');
  return toUser(context, row);
}

/** Also holds off the account's deletion until the transaction ends. */
export async function requireUser(tx: { db: Database }, id: number): Promise<void> {
  const [user] = await tx.db
    .select({ id: users.id })
    .from(users)
    .where(eq(users.id, id))
    .for('key share');
  if (!user) throw notFound('unknown_user', 'User not found');
}

type Pictured = Pick<UserRow, 'discordId' | 'discordAvatar' | 'profilePicture'>;

export function discordAvatarUrl({ discordId, discordAvatar }: Pictured): string | null {
  return (
    discordAvatar && `https://cdn.discordapp.com/avatars/${discordId}/${discordAvatar}.png?size=128`
  );
}

/** The picture to show: the one that an app has set, or else the one from Discord. */
export function avatarUrl(user: Pictured): string | null {
  return user.profilePicture ?? discordAvatarUrl(user);
}
