import { holdsTokens } from '@guildhall/rules/common/access';
import { nextGrantDay, STARTING_TOKENS } from '@guildhall/rules/zephyr/tokens';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { lockAccount, postEntry, scheduleGrant } from './account';
import { tokenAccounts, tokenStarts } from './tables';

async function openAccount(tx: Context, user: User): Promise<void> {
  await tx.db.insert(tokenAccounts).values({ userId: user.id }).onConflictDoNothing();
  const [firstTime] = await tx.db
    .insert(tokenStarts)
    .values({ fingerprint: user.fingerprint })
    .onConflictDoNothing()
    .returning();
  if (firstTime) await postEntry(tx, { userId: user.id, kind: 'start', amount: STARTING_TOKENS });
}

/** Starts and stops a user's grants. Losing the role leaves balance and reservations as they are. */
export async function followRoles(tx: Context, before: User, after: User): Promise<void> {
  if (holdsTokens(before) === holdsTokens(after)) return;
  if (holdsTokens(after)) await openAccount(tx, after);
  if (!(await lockAccount(tx, after.id))) return;
  await scheduleGrant(tx, after.id, holdsTokens(after) ? nextGrantDay(today(tx)) : null);
}
