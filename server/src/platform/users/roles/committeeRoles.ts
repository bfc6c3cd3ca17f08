import { desc, notInArray, sql } from 'drizzle-orm';
import type { User } from '../../accounts/user';
import type { Context } from '../../plugin/context';
import type { Schemas } from '../../plugin/handlers';
import { discordRoles } from './tables';

type KnownRole = typeof discordRoles.$inferSelect;

/** Reads the names and colours of the server's roles from Discord. */
export async function refreshDiscordRoles({ db, discord, clock }: Context): Promise<void> {
  const readAt = clock.now();
  const roles = (await discord.listRoles()).map(({ id, name, position, color, colors }) => ({
    id,
    name,
    position,
    color: colors?.primary_color ?? color,
    readAt,
  }));
  if (roles.length === 0) return;

  const fresh = { name: sql`excluded.name`, color: sql`excluded.color` };
  await db
    .insert(discordRoles)
    .values(roles)
    .onConflictDoUpdate({
      target: discordRoles.id,
      set: { ...fresh, position: sql`excluded.position`, readAt },
    });
  const current = roles.map(({ id }) => id);
  await db.delete(discordRoles).where(notInArray(discordRoles.id, current));
}

function knownRoles({ db }: Context): Promise<KnownRole[]> {
  return db.select().from(discordRoles).orderBy(desc(discordRoles.position), discordRoles.id);
}

/** The user's Discord roles that are not among the four that give access, highest first. */
export async function listCommitteeRoles(
  context: Context,
  user: User,
): Promise<Schemas['CommitteeRole'][]> {
  const accessRoles = Object.values(context.settings.discord.roles).flat();
  const held = user.discordRoleIds.filter((id) => !accessRoles.includes(id));

  let known = await knownRoles(context);
  const holdsUnknown = held.some((id) => !known.some((role) => role.id === id));
  // A role that a newer list lacks was deleted, and asking again would not find it.
  const listIsNewer = known.some(({ readAt }) => readAt > (user.rolesSyncedAt ?? user.createdAt));
  if (holdsUnknown && !listIsNewer) {
    await refreshDiscordRoles(context);
    known = await knownRoles(context);
  }
  return known
    .filter((role) => held.includes(role.id))
    .map(({ id, name, color, position }) => ({ id, name, color, position }));
}
