import { eq } from 'drizzle-orm';
import { holdLock, transaction } from '../../core/db/transaction';
import { conflict, notFound } from '../../core/http/failure';
import { users } from '../../platform/accounts/tables';
import { avatarUrl, isAdmin, requireUser, type User } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import { publishChange, SESSION_ENDED } from '../../platform/live/publishChange';
import { notify } from '../../platform/notifications/notify';
import type { Context } from '../../platform/plugin/context';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';

type Admin = Schemas['Admin'];

async function listAdmins(context: Context): Promise<Admin[]> {
  const rows = await context.db
    .select()
    .from(users)
    .where(isAdmin(context))
    .orderBy(users.username, users.id);
  return rows.map((row) => ({
    user_id: row.id,
    username: row.username,
    avatar: avatarUrl(row),
    in_guild: row.inGuild,
    is_fixed: context.settings.adminDiscordIds.includes(row.discordId),
  }));
}

/** Changes take turns, so that two admins cannot remove each other and leave none. */
async function lockAdmins(tx: Context): Promise<Admin[]> {
  await holdLock(tx, 'admins');
  return listAdmins(tx);
}

async function setAppointed(tx: Context, userId: number, isAppointed: boolean): Promise<void> {
  await tx.db.update(users).set({ isAppointed }).where(eq(users.id, userId));
  // A stream hears what its user might when it opened. On the next one, their tabs catch up.
  await publishChange(tx, SESSION_ENDED, { to: [userId] });
  await publishChange(tx, 'admins', { to: 'admins' });
}

async function addAdmin(tx: Context, actor: User, userId: number): Promise<void> {
  await requireUser(tx, userId);
  if ((await lockAdmins(tx)).some((admin) => admin.user_id === userId)) return;
  await setAppointed(tx, userId, true);
  await audit(tx, { actor, action: 'admin.add', summary: 'Added an admin', subjectId: userId });
  await notify(tx, {
    to: [userId],
    topic: 'general',
    title: 'You are now an admin',
    message: "The Admin Panel is in your menu, with the club's settings and its people.",
    url: '/admin',
    ignorePreferences: true,
  });
}

async function removeAdmin(tx: Context, actor: User, userId: number): Promise<void> {
  await requireUser(tx, userId);
  const admins = await lockAdmins(tx);
  const leaving = admins.find((admin) => admin.user_id === userId);
  if (!leaving) throw notFound('not_an_admin', 'This user is not an admin.');
  if (leaving.is_fixed) {
    throw conflict(
      'fixed_admin',
      "This admin is named in the server's ADMIN_DISCORD_IDS, and can only be removed there.",
    );
  }
  if (admins.length === 1)
    throw conflict('last_admin', "This is the club's last admin. Add another first.");
  await setAppointed(tx, userId, false);
  await audit(tx, {
    actor,
    action: 'admin.remove',
    summary: 'Removed an admin',
    subjectId: userId,
  });
}

/** Someone in ADMIN_DISCORD_IDS may go, since they are an admin again when they return. */
export async function keepLastAdmin(tx: Context, user: User): Promise<void> {
  if (!user.isAppointed) return;
  const [first, ...others] = await lockAdmins(tx);
  if (first?.user_id !== user.id || first.is_fixed || others.length > 0) return;
  throw conflict(
    'last_admin',
    "You are the club's last admin. Add another before you delete your account.",
  );
}

export const adminHandlers: Handlers = {
  listAdmins: async ({ context }) => ({ admins: await listAdmins(context) }),

  async addAdmin({ context, user, body }) {
    await transaction(context, (tx) => addAdmin(tx, user, body.user_id));
    return { success: true };
  },

  async removeAdmin({ context, user, params }) {
    await transaction(context, (tx) => removeAdmin(tx, user, params.userId));
    return { success: true };
  },
};
