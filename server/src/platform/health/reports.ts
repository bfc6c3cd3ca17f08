import { scrub } from '@guildhall/rules/releases/scrub';
import { sql } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';
import type { Answer, Call } from '../plugin/handlers';
import type { StoredRelease } from '../releases/catalogue';
import { currentLineup, findRelease, findRemote, type RemoteState } from '../releases/lineup';
import { releaseFor } from '../releases/partialRelease';
import { releaseFailures } from '../releases/tables';
import { countError, MAX_GROUPS, MAX_VISITOR_GROUPS, readError } from './errors';
import { haltIfFailing } from './halt';
import { releaseVisits } from './tables';
import { countUser } from './users';
import { countVital } from './vitals';

interface Subject {
  remote: RemoteState;
  release: StoredRelease;
}

async function subjectOf(
  context: Context,
  { remote, version }: { remote: string; version: string },
): Promise<Subject> {
  const lineup = await currentLineup(context);
  return { remote: findRemote(lineup, remote), release: findRelease(lineup, remote, version) };
}

/** Only a signed-in user's word counts, and only about the release that they are given. */
async function takeWord(
  { context, user }: { context: Context; user: User | null },
  { remote, release }: Subject,
  hasFailed: boolean,
): Promise<void> {
  if (!user || releaseFor(context, remote, user.id) !== release) return;
  await countUser(context, { remote, release, user }, hasFailed);
  // A sound visit on the other side can tip the scales as well as a failure on this one.
  await haltIfFailing(context, remote);
}

/** Also takes the row's lock, which makes the reports of one release take turns. */
export async function countVisits(tx: Context, releaseId: number, count: number): Promise<void> {
  await tx.db
    .insert(releaseVisits)
    .values({ releaseId, count })
    .onConflictDoUpdate({
      target: releaseVisits.releaseId,
      set: { count: sql`${releaseVisits.count} + ${count}` },
    });
}

export async function reportReleaseHealth(
  call: Call<'reportReleaseHealth'>,
): Promise<Answer<'reportReleaseHealth'>> {
  const { context, body, user } = call;
  const subject = await subjectOf(context, body);
  const { id } = subject.release;
  const error = body.error && (await readError(context, subject.release, body.error));
  await transaction(context, async (tx) => {
    await countVisits(tx, id, body.isNewVisit ? 1 : 0);
    if (body.vital) await countVital(tx, id, body.vital);
    if (error) await countError(tx, id, error, user ? MAX_GROUPS : MAX_VISITOR_GROUPS);
  });
  await takeWord(call, subject, Boolean(error));
  return { success: true };
}

export async function reportReleaseFailure(
  call: Call<'reportReleaseFailure'>,
): Promise<Answer<'reportReleaseFailure'>> {
  const { context, body } = call;
  const subject = await subjectOf(context, body);
  const latest = { message: scrub(body.message), lastAt: context.clock.now() };
  await context.db
    .insert(releaseFailures)
    .values({ releaseId: subject.release.id, kind: body.kind, count: 1, ...latest })
    .onConflictDoUpdate({
      target: [releaseFailures.releaseId, releaseFailures.kind],
      set: { count: sql`${releaseFailures.count} + 1`, ...latest },
    });
  // A time-out says more about the user's network than about the release.
  if (body.kind !== 'timeout') await takeWord(call, subject, true);
  return { success: true };
}
