import { eq } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import { users } from '../accounts/tables';
import type { User } from '../accounts/user';
import { publishChange, SESSION_ENDED } from '../live/publishChange';
import type { Context } from '../plugin/context';

/** Each feature's share of what is stored about a user, the account itself first. */
export async function exportUserData(
  context: Context,
  user: User,
): Promise<Record<string, unknown>> {
  const data = {
    club: context.settings.clubName,
    exported_at: context.clock.now(),
    account: user,
  };
  for (const feature of context.features) {
    Object.assign(data, await feature.exportUser?.(context, user));
  }
  return data;
}

/** Features first release what the user holds; foreign keys then remove or unlink the rest. */
export function deleteAccount(context: Context, user: User): Promise<void> {
  return transaction(context, async (tx) => {
    const isThisUser = eq(users.id, user.id);
    // Nothing new can come to refer to the user while this lock is held.
    const locked = await tx.db.select({ id: users.id }).from(users).where(isThisUser).for('update');
    if (locked.length === 0) return;

    for (const feature of tx.features) await feature.eraseUser?.(tx, user);
    await tx.db.delete(users).where(isThisUser);
    await publishChange(tx, SESSION_ENDED, { to: [user.id] });
  });
}
