import { holdsTokens } from '@guildhall/rules/common/access';
import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { grantsDue, nextGrantDay, TOKEN_CAP } from '@guildhall/rules/zephyr/tokens';
import { eq, inArray, lte, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { transaction } from '../../../core/db/transaction';
import type { User } from '../../../platform/accounts/user';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { tokenAccounts, tokenEntries } from './tables';

export type TokenAccount = typeof tokenAccounts.$inferSelect;
type Entry = Pick<typeof tokenEntries.$inferInsert, 'userId' | 'kind' | 'amount' | 'note'>;

/** The only way in which a balance changes. Resolves with the new one. */
export async function postEntry(tx: Context, entry: Entry, date = today(tx)): Promise<number> {
  const rows = await tx.db
    .update(tokenAccounts)
    .set({ balance: sql`${tokenAccounts.balance} + ${entry.amount}` })
    .where(eq(tokenAccounts.userId, entry.userId))
    .returning();
  const { balance } = onlyRow(rows);
  await tx.db.insert(tokenEntries).values({ ...entry, date, balance });
  return balance;
}

export async function scheduleGrant(
  tx: Context,
  userId: number,
  nextGrant: Day | null,
): Promise<TokenAccount> {
  const rows = await tx.db
    .update(tokenAccounts)
    .set({ nextGrant })
    .where(eq(tokenAccounts.userId, userId))
    .returning();
  return onlyRow(rows);
}

/**
 * Holds the account until the transaction ends, after posting the grants that have fallen due.
 * Null for someone who never held tokens.
 */
export async function lockAccount(tx: Context, userId: number): Promise<TokenAccount | null> {
  const [account] = await tx.db
    .select()
    .from(tokenAccounts)
    .where(eq(tokenAccounts.userId, userId))
    .for('no key update');
  if (!account?.nextGrant || account.nextGrant > today(tx)) return account ?? null;

  for (const { day, amount } of grantsDue(account.balance, account.nextGrant, today(tx))) {
    const balance = await postEntry(tx, { userId, kind: 'grant', amount }, day);
    await notify(tx, {
      to: [userId],
      topic: 'zephyr',
      title: 'New equipment tokens',
      message: `The refresh of ${formatDay(day)} added ${amount}. You have ${balance} of ${TOKEN_CAP}.`,
      url: '/zephyr/reservations',
      dedupeKey: `token-grant ${userId} ${day}`,
    });
  }
  return scheduleGrant(tx, userId, nextGrantDay(today(tx)));
}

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

/** Balances are right without this job. It makes sure that holders hear of their grant. */
export async function grantDueTokens(context: Context): Promise<void> {
  const due = await context.db
    .select({ userId: tokenAccounts.userId })
    .from(tokenAccounts)
    .where(lte(tokenAccounts.nextGrant, today(context)));
  for (const { userId } of due) await transaction(context, (tx) => lockAccount(tx, userId));
}
