import { holdsTokens } from '@guildhall/rules/common/access';
import { nextGrantDay } from '@guildhall/rules/zephyr/tokens';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { readRules } from '../rules/readRules';
import { lockAccount, postEntry, scheduleGrant } from './account';
import { tokenAccounts, tokenStarts } from './tables';

async function openAccount(tx: Context, user: User, start: number): Promise<void> {
  await tx.db.insert(tokenAccounts).values({ userId: user.id }).onConflictDoNothing();
  const [firstTime] = await tx.db
    .insert(tokenStarts)
    .values({ fingerprint: user.fingerprint })
    .onConflictDoNothing()
    .returning();
  if (firstTime && start > 0)
    await postEntry(tx, { userId: user.id, kind: 'start', amount: start });
}

/** Starts and stops a user's grants. Losing the role leaves balance and reservations as they are. */
export async function followRoles(tx: Context, before: User, after: User): Promise<void> {
  if (holdsTokens(before) === holdsTokens(after)) return;
  const { tokens } = await readRules(tx);
  // Also while tokens are off, so that nobody is without if the club turns them on.
  if (holdsTokens(after)) await openAccount(tx, after, tokens.start);
  if (!(await lockAccount(tx, after.id))) return;
  await scheduleGrant(tx, after.id, holdsTokens(after) ? nextGrantDay(tokens, today(tx)) : null);
}
