import { displayName } from '@guildhall/rules/names';
import { refuseCorrection } from '@guildhall/rules/tokens';
import { desc, eq } from 'drizzle-orm';
import { audit } from '../../audit/audit';
import type { Context } from '../../context';
import { enforce, notFound } from '../../http/failure';
import type { Schemas } from '../../http/handlers';
import { PAGE_SIZE, pageCount } from '../../http/paging';
import { publishChange } from '../../live/publishChange';
import { notify } from '../../notifications/notify';
import { users } from '../../users/tables';
import type { User, UserRow } from '../../users/user';
import { lockAccount, postEntry, type TokenAccount } from './account';
import { currentBalance } from './balances';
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
  const holders = rows.map(({ account, user }) => ({
    user_id: user.id,
    name: displayName(user, viewer),
    username: user.username,
    role: roleOf(user),
    balance: currentBalance(context, account),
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
  enforce(refuseCorrection(account.balance, amount));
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
