import type { Tally } from '@guildhall/rules/releases/health';
import { and, count, eq, inArray, lt, type SQL, sql } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import { onlyRow } from '../../core/db/queries';
import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';
import type { StoredRelease } from '../releases/catalogue';
import type { RemoteState } from '../releases/lineup';
import { releases } from '../releases/tables';
import { releaseUsers } from './tables';

const KEPT_MS = 30 * DAY;

/** Tells users apart within one release. It takes the server's key to make, and is never shown. */
function markOf({ signer }: Context, releaseId: number, user: User): string {
  return signer.digest('release user', `${releaseId} ${user.id}`).slice(0, 12);
}

/**
 * Counts a user once. When a partial release starts, both sides start from no failures, so that
 * the live release's weeks are not held against the other's minutes.
 */
export async function countUser(
  tx: Context,
  { remote, release, user }: { remote: RemoteState; release: StoredRelease; user: User },
  hasFailed: boolean,
): Promise<void> {
  const now = tx.clock.now().getTime();
  const seenOn = new Date(now - (now % DAY));
  const trial = remote.partial?.partialSince ?? null;
  const hadFailed = trial
    ? sql`(${releaseUsers.hasFailed} and ${eq(releaseUsers.trial, trial)}) is true`
    : releaseUsers.hasFailed;
  await tx.db
    .insert(releaseUsers)
    .values({ releaseId: release.id, mark: markOf(tx, release.id, user), seenOn, trial, hasFailed })
    .onConflictDoUpdate({
      target: [releaseUsers.releaseId, releaseUsers.mark],
      set: { seenOn, trial, hasFailed: hasFailed || sql`${hadFailed}` },
    });
}

/** With `trial`, only those who ran it during the partial release that started then. */
export async function tallyUsers({ db }: Context, releaseId: number, trial?: Date): Promise<Tally> {
  const failingUsers = count(sql`nullif(${releaseUsers.hasFailed}, false)`);
  const rows = await db
    .select({ users: count(), failingUsers })
    .from(releaseUsers)
    .where(and(eq(releaseUsers.releaseId, releaseId), trial && eq(releaseUsers.trial, trial)));
  return onlyRow(rows);
}

export async function forgetReleaseUsers(context: Context): Promise<void> {
  await context.db.delete(releaseUsers).where(lt(releaseUsers.seenOn, fromNow(context, -KEPT_MS)));
}

async function isMarkOf(context: Context, user: User): Promise<SQL> {
  const all = await context.db.select({ id: releases.id }).from(releases);
  const marks = all.map(({ id }) => markOf(context, id, user));
  return inArray(releaseUsers.mark, marks);
}

export async function exportUser(context: Context, user: User): Promise<Record<string, unknown>> {
  const { seenOn, hasFailed } = releaseUsers;
  const isTheirs = await isMarkOf(context, user);
  const counted = await context.db
    .select({
      app: releases.remote,
      version: releases.version,
      last_run: seenOn,
      failed: hasFailed,
    })
    .from(releaseUsers)
    .innerJoin(releases, eq(releases.id, releaseUsers.releaseId))
    .where(isTheirs)
    .orderBy(releases.id);
  return { app_versions_run: counted };
}

export async function eraseUser(tx: Context, user: User): Promise<void> {
  await tx.db.delete(releaseUsers).where(await isMarkOf(tx, user));
}
