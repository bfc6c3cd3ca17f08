import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { grantsDue, nextGrantDay, TOKEN_CAP } from '@guildhall/rules/zephyr/tokens';
import { eq, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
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
