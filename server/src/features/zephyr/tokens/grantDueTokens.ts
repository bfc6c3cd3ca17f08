import { lte } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import type { Context } from '../../../platform/plugin/context';
import { lockAccount } from './account';
import { tokenAccounts } from './tables';

/** Balances are right without this job. It makes sure that holders hear of their grant. */
export async function grantDueTokens(context: Context): Promise<void> {
  const due = await context.db
    .select({ userId: tokenAccounts.userId })
    .from(tokenAccounts)
    .where(lte(tokenAccounts.nextGrant, today(context)));
  for (const { userId } of due) await transaction(context, (tx) => lockAccount(tx, userId));
}
