import { truncate } from '@guildhall/rules/common/text';
import { sql } from 'drizzle-orm';
import type { Answer, Call } from '../plugin/handlers';
import { currentLineup } from './currentLineup';
import { findRelease } from './lineup';
import { releaseFailures } from './tables';

const MESSAGE_LENGTH = 300;

/** Anyone can send a report, so one informs the admins and never changes what is live. */
export async function reportReleaseFailure({
  context,
  body,
}: Call<'reportReleaseFailure'>): Promise<Answer<'reportReleaseFailure'>> {
  const { id } = findRelease(await currentLineup(context), body.remote, body.version);
  const latest = { message: truncate(body.message, MESSAGE_LENGTH), lastAt: context.clock.now() };
  await context.db
    .insert(releaseFailures)
    .values({ releaseId: id, kind: body.kind, count: 1, ...latest })
    .onConflictDoUpdate({
      target: [releaseFailures.releaseId, releaseFailures.kind],
      set: { count: sql`${releaseFailures.count} + 1`, ...latest },
    });
  return { success: true };
}
