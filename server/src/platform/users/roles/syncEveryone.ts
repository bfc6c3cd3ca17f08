import { isDeepStrictEqual } from 'node:util';
import { desc, isNull, lt, lte, or } from 'drizzle-orm';
import { DAY, fromNow, HOUR } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { transaction } from '../../../core/db/transaction';
import { type DiscordMember, MEMBERS_PER_PAGE } from '../../../core/discord/client';
import { DiscordError } from '../../../core/discord/DiscordError';
import { users } from '../../accounts/tables';
import type { User, UserRow } from '../../accounts/user';
import { audit } from '../../audit/audit';
import { membershipOf } from '../../auth/admission';
import type { Context } from '../../plugin/context';
import { takeTurn } from '../../work/takeTurn';
import { refreshDiscordRoles } from './committeeRoles';
import { storeMember } from './syncUser';
import { roleSyncs } from './tables';

type RoleSync = typeof roleSyncs.$inferSelect;
type Outcome = Pick<RoleSync, 'membersSeen' | 'usersChanged' | 'error'>;

async function* everyMember({ discord }: Context): AsyncGenerator<DiscordMember> {
  let page = await discord.listMembers();
  // The bot itself is a member, so an empty list cannot be the truth.
  if (page.length === 0) throw new DiscordError('Discord listed no members.', 200);
  yield* page;
  while (page.length === MEMBERS_PER_PAGE) {
    page = await discord.listMembers(page.at(-1)?.user.id);
    yield* page;
  }
}

function isCurrent(context: Context, user: UserRow, member: DiscordMember | null): boolean {
  const identity = member && { username: member.user.username, discordAvatar: member.user.avatar };
  return isDeepStrictEqual(user, { ...user, ...identity, ...membershipOf(context, member) });
}

function explain({ message, discordStatus, isRefusal }: DiscordError): string {
  const hint =
    isRefusal && discordStatus === 403 ? ' Check that the bot has the Server Members intent.' : '';
  return `${message.replace(/\.?$/, '.')}${hint} Nobody's roles were changed.`;
}

/** Being absent from the list takes a user's roles, so nothing is stored until all of it is read. */
async function readThenStore(context: Context): Promise<Outcome> {
  const askedAt = context.clock.now();
  const members = new Map<string, DiscordMember>();
  try {
    for await (const member of everyMember(context)) members.set(member.user.id, member);
    await refreshDiscordRoles(context);
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    return { membersSeen: members.size, usersChanged: 0, error: explain(error) };
  }

  let usersChanged = 0;
  for (const user of await context.db.select().from(users)) {
    const member = members.get(user.discordId) ?? null;
    if (isCurrent(context, user, member)) continue;
    if (await storeMember(context, user.id, member, askedAt)) usersChanged += 1;
  }
  return { membersSeen: members.size, usersChanged, error: null };
}

/** Syncs every account and records how that went. `admin` is null for the daily run. */
export async function syncEveryone(context: Context, admin: User | null): Promise<RoleSync> {
  const outcome = await readThenStore(context);
  return transaction(context, async (tx) => {
    const recorded = await tx.db
      .insert(roleSyncs)
      .values({ ...outcome, trigger: admin ? 'admin' : 'daily', finishedAt: tx.clock.now() })
      .returning();
    const sync = onlyRow(recorded);
    await tx.db.delete(roleSyncs).where(lt(roleSyncs.id, sync.id));

    if (admin) {
      const summary = outcome.error
        ? `Tried to sync all Discord roles. ${outcome.error}`
        : `Synced all Discord roles; accounts changed: ${outcome.usersChanged}.`;
      await audit(tx, { actor: admin, action: 'roles.sync', summary, details: outcome });
    }
    return sync;
  });
}

export async function lastRoleSync({ db }: Context): Promise<RoleSync | null> {
  const [last] = await db.select().from(roleSyncs).orderBy(desc(roleSyncs.id)).limit(1);
  return last ?? null;
}

/** Once a day, and each hour after a failure. */
export async function syncEveryoneIfDue(context: Context): Promise<void> {
  const dayAgo = fromNow(context, -DAY);
  const last = await lastRoleSync(context);
  if (last && !last.error && last.finishedAt > dayAgo) return;
  const isStale = or(isNull(users.rolesSyncedAt), lte(users.rolesSyncedAt, dayAgo));
  if ((await context.db.$count(users, isStale)) === 0) return;
  if (!(await takeTurn(context, 'role-sync', HOUR))) return;

  const { error } = await syncEveryone(context, null);
  if (error) context.log.warn({ error }, 'The daily role sync failed');
}
