import { and, desc, eq, exists, getTableColumns, ne } from 'drizzle-orm';
import type { Context } from '../plugin/context';
import { platformProblems } from './gate/platformProblems';
import { installationOf, type JudgedRelease } from './installation';
import { releaseFailures, releases } from './tables';

type ReleaseRow = Omit<typeof releases.$inferSelect, 'release' | 'api'>;

export interface StoredRelease extends ReleaseRow, JudgedRelease {
  /** A time-out does not count: it says more about the visitor's network than about the release. */
  hasFailed: boolean;
}

const { release: _release, api: _api, ...smallColumns } = getTableColumns(releases);

/**
 * Every stored release, newest first; pruning keeps the list short. It is read on each page load,
 * which is what makes instances agree. Only what can never change is remembered.
 */
export async function readCatalogue(context: Context): Promise<StoredRelease[]> {
  const failures = context.db
    .select({ kind: releaseFailures.kind })
    .from(releaseFailures)
    .where(and(eq(releaseFailures.releaseId, releases.id), ne(releaseFailures.kind, 'timeout')));
  const rows = await context.db
    .select({ ...smallColumns, hasFailed: exists(failures).mapWith(Boolean) })
    .from(releases)
    .orderBy(desc(releases.id));

  const catalogue: StoredRelease[] = [];
  for (const row of rows) {
    const judged = await judge(context, row.id);
    if (judged) catalogue.push({ ...row, ...judged });
  }
  return catalogue;
}

async function judge(context: Context, id: number): Promise<JudgedRelease | undefined> {
  const { verdicts, platform } = await installationOf(context);
  if (verdicts.has(id)) return verdicts.get(id);
  const [row] = await context.db
    .select({ release: releases.release, api: releases.api })
    .from(releases)
    .where(eq(releases.id, id));
  if (!row) return undefined;
  const problems = platformProblems(platform, row.release, row.api);
  const judged = { release: row.release, problems };
  verdicts.set(id, judged);
  return judged;
}
