import { styleProblems } from '@guildhall/rules/releases/styles';
import { and, desc, eq, exists, getTableColumns, like, ne, or } from 'drizzle-orm';
import type { Context } from '../plugin/context';
import { guardStepProblems, guardStepsOf } from './builds/guardSteps';
import { platformProblems } from './gate/platformProblems';
import { installationOf, type JudgedRelease } from './installation';
import { releaseFailures, releaseFiles, releases } from './tables';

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
    const judged = await judge(context, row);
    if (judged) catalogue.push({ ...row, ...judged });
  }
  return catalogue;
}

async function judgeStyles(context: Context, { id, remote }: ReleaseRow): Promise<string[]> {
  const { platform } = await installationOf(context);
  const { path, content, releaseId } = releaseFiles;
  const rows = await context.db
    .select({ path, content })
    .from(releaseFiles)
    .where(and(eq(releaseId, id), or(like(path, '%.css'), like(path, '%.js'))))
    .orderBy(path);
  const files = rows.map((row) => ({ path: row.path, text: String(row.content) }));
  const sheets = files.filter((file) => file.path.endsWith('.css'));
  const scripts = files.filter((file) => !sheets.includes(file)).map(({ text }) => text);
  return styleProblems({ remote, sheets, scripts, isBuilt: true }, platform.styles);
}

async function judge(context: Context, stored: ReleaseRow): Promise<JudgedRelease | undefined> {
  const { id, lastLiveAt } = stored;
  const { verdicts, platform, remotes } = await installationOf(context);
  if (verdicts.has(id)) return verdicts.get(id);
  const [row] = await context.db
    .select({ release: releases.release, api: releases.api })
    .from(releases)
    .where(eq(releases.id, id));
  if (!row) return undefined;
  const { manifest } = row.release;
  const guardSteps = guardStepsOf(manifest, row.api, remotes.values());
  const problems = [
    ...platformProblems(platform, row.release, row.api),
    ...guardStepProblems(manifest, guardSteps),
  ];
  const judged = {
    release: row.release,
    guardSteps,
    problems,
    styleProblems: lastLiveAt ? [] : await judgeStyles(context, stored),
  };
  verdicts.set(id, judged);
  return judged;
}
