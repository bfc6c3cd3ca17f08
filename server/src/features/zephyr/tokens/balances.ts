import { holdsTokens } from '@guildhall/rules/common/access';
import { grantsDue } from '@guildhall/rules/zephyr/tokens';
import { eq, inArray } from 'drizzle-orm';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { TokenAccount } from './account';
import { tokenAccounts } from './tables';

/** Counts grants that are due but not posted, so that a read is right without writing. */
export function currentBalance(context: Context, { balance, nextGrant }: TokenAccount): number {
  const due = nextGrant ? grantsDue(balance, nextGrant, today(context)) : [];
  return due.reduce((total, grant) => total + grant.amount, balance);
}

/** What the user can spend: nothing, without the role. */
export async function tokenBalance(context: Context, user: User): Promise<number> {
  if (!holdsTokens(user)) return 0;
  const [account] = await context.db
    .select()
    .from(tokenAccounts)
    .where(eq(tokenAccounts.userId, user.id));
  return account ? currentBalance(context, account) : 0;
}

/** By user id. Users who hold no tokens are left out. */
export async function tokenBalances(
  context: Context,
  userIds: number[],
): Promise<Map<number, number>> {
  const accounts = await context.db
    .select()
    .from(tokenAccounts)
    .where(inArray(tokenAccounts.userId, userIds));
  const held = accounts.filter((account) => account.nextGrant !== null);
  return new Map(held.map((account) => [account.userId, currentBalance(context, account)]));
}
