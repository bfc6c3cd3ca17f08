import { displayName } from '@guildhall/rules/common/names';
import { refuseCorrection } from '@guildhall/rules/zephyr/tokens';
import { desc, eq } from 'drizzle-orm';
import { enforce, notFound } from '../../../core/http/failure';
import { PAGE_SIZE, pageCount } from '../../../core/http/paging';
import { users } from '../../../platform/accounts/tables';
import type { User, UserRow } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { publishChange } from '../../../platform/live/publishChange';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { readRules } from '../rules/readRules';
import { currentBalance, lockAccount, postEntry, type TokenAccount } from './account';
import { tokenAccounts, tokenEntries } from './tables';

async function lockHolder(tx: Context, userId: number): Promise<TokenAccount> {
  const account = await lockAccount(tx, userId);
  if (!account) throw notFound('unknown_holder', 'This person has never held tokens.');
  return account;
}

function roleOf(user: UserRow): Schemas['TokenHolder']['role'] {
  if (user.isBoard) return 'board';
  return user.isCaptain ? 'captain' : 'former';
}

export async function listHolders(
  context: Context,
  viewer: User,
): Promise<Schemas['TokenHolder'][]> {
  const rows = await context.db
    .select({ account: tokenAccounts, user: users })
    .from(tokenAccounts)
    .innerJoin(users, eq(users.id, tokenAccounts.userId));
  const { tokens } = await readRules(context);
  const holders = rows.map(({ account, user }) => ({
    user_id: user.id,
    name: displayName(user, viewer),
    username: user.username,
    role: roleOf(user),
    balance: currentBalance(context, tokens, account),
  }));
  return holders.sort((a, b) => a.name.localeCompare(b.name));
}

export async function readLedger(
  tx: Context,
  userId: number,
  page = 1,
): Promise<Schemas['TokenLedger']> {
  const { balance, nextGrant } = await lockHolder(tx, userId);
  const own = eq(tokenEntries.userId, userId);
  const rows = await tx.db
    .select()
    .from(tokenEntries)
    .where(own)
    .orderBy(desc(tokenEntries.id))
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE);
  const entries = rows.map(({ userId: _, ...entry }) => entry);
  const pages = pageCount(await tx.db.$count(tokenEntries, own));
  return { balance, next_grant: nextGrant, entries, page, pages };
}

export async function correctTokens(
  tx: Context,
  actor: User,
  userId: number,
  { amount, reason }: Schemas['TokenCorrection'],
): Promise<void> {
  const account = await lockHolder(tx, userId);
  const { tokens } = await readRules(tx);
  enforce(refuseCorrection(tokens.cap, account.balance, amount));
  const balance = await postEntry(tx, { userId, kind: 'correction', amount, note: reason });
  const change = `from ${account.balance} to ${balance}`;
  await notify(tx, {
    to: [userId],
    topic: 'zephyr',
    title: 'Your tokens were corrected',
    message: `The board changed your balance ${change}. Reason: ${reason}`,
    url: '/zephyr/reservations',
  });
  await audit(tx, {
    actor,
    action: 'tokens.correct',
    summary: `Corrected a token balance ${change}`,
    subjectId: userId,
    details: { amount, reason },
  });
  await publishChange(tx, 'zephyr.reservations');
}
