import { holdsTokens } from '@guildhall/rules/common/access';
import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import type { TokenRules } from '@guildhall/rules/zephyr/clubRules';
import { grantsDue, nextGrantDay } from '@guildhall/rules/zephyr/tokens';
import { and, eq, inArray, isNotNull, lte, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { transaction } from '../../../core/db/transaction';
import type { User } from '../../../platform/accounts/user';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { readRules } from '../rules/readRules';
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

  const { tokens } = await readRules(tx);
  for (const { day, amount } of grantsDue(tokens, account.balance, account.nextGrant, today(tx))) {
    const balance = await postEntry(tx, { userId, kind: 'grant', amount }, day);
    await notify(tx, {
      to: [userId],
      topic: 'zephyr',
      title: 'New equipment tokens',
      message: `The refresh of ${formatDay(day)} added ${amount}. You have ${balance} of ${tokens.cap}.`,
      url: '/zephyr/reservations',
      dedupeKey: `token-grant ${userId} ${day}`,
    });
  }
  return scheduleGrant(tx, userId, nextGrantDay(tokens, today(tx)));
}

/** Posts what is due by the saved rules, and has the next grant fall as `tokens` say. */
export async function moveGrants(tx: Context, tokens: TokenRules): Promise<void> {
  await grantDueTokens(tx);
  await tx.db
    .update(tokenAccounts)
    .set({ nextGrant: nextGrantDay(tokens, today(tx)) })
    .where(isNotNull(tokenAccounts.nextGrant));
}

/** Counts grants that are due but not posted, so that a read is right without writing. */
export function currentBalance(
  context: Context,
  tokens: TokenRules,
  { balance, nextGrant }: TokenAccount,
): number {
  const due = nextGrant ? grantsDue(tokens, balance, nextGrant, today(context)) : [];
  return due.reduce((total, grant) => total + grant.amount, balance);
}

type TokenFields = Pick<Schemas['AdminUser'], 'equipment_tokens' | 'tokens_off'>;

/** What each can spend, by user id. Users who hold no tokens are left out. */
async function readBalances(
  context: Context,
  tokens: TokenRules,
  userIds: number[],
): Promise<Map<number, number>> {
  const accounts = await context.db
    .select()
    .from(tokenAccounts)
    .where(and(inArray(tokenAccounts.userId, userIds), isNotNull(tokenAccounts.nextGrant)));
  return new Map(accounts.map((one) => [one.userId, currentBalance(context, tokens, one)]));
}

export async function describeOwnTokens(context: Context, user: User): Promise<TokenFields> {
  if (!holdsTokens(user)) return { equipment_tokens: 0 };
  return (await describeTokens(context, [user.id])).get(user.id) ?? { equipment_tokens: 0 };
}

export async function describeTokens(
  context: Context,
  userIds: number[],
): Promise<Map<number, TokenFields>> {
  const { tokens } = await readRules(context);
  const balances = await readBalances(context, tokens, userIds);
  const off = tokens.enabled ? {} : { tokens_off: true };
  return new Map(userIds.map((id) => [id, { equipment_tokens: balances.get(id) ?? 0, ...off }]));
}

/** Balances are right without this job. It makes sure that holders hear of their grant. */
export async function grantDueTokens(context: Context): Promise<void> {
  const due = await context.db
    .select({ userId: tokenAccounts.userId })
    .from(tokenAccounts)
    .where(lte(tokenAccounts.nextGrant, today(context)))
    .orderBy(tokenAccounts.userId);
  for (const { userId } of due) await transaction(context, (tx) => lockAccount(tx, userId));
}
