import { eq } from 'drizzle-orm';
import type { Context } from '../plugin/context';
import { installationOf } from './installation';
import { currentLineup, gateProblems } from './lineup';
import { releases } from './tables';

interface ReleaseFault {
  problem: string;
  remedy: string;
}

/** What is wrong with the builds that the club would serve. For start-up and `guildhall doctor`. */
export async function checkLiveReleases(context: Context): Promise<ReleaseFault[]> {
  const { shell, warnings } = await installationOf(context);
  const unbuilt = shell ? warnings : ['The shell is not built, so no page can load.', ...warnings];
  const remedy = 'Run "npm run build", or install Guildhall again.';
  return [...unbuilt.map((problem) => ({ problem, remedy })), ...(await yieldedPins(context))];
}

async function yieldedPins(context: Context): Promise<ReleaseFault[]> {
  if ((await context.db.$count(releases, eq(releases.isPinned, true))) === 0) return [];
  const lineup = await currentLineup(context);
  return lineup.flatMap(({ name, pinned, live }) => {
    if (!pinned || pinned === live) return [];
    const outcome = live ? 'the bundled build is served in its place' : 'it is offline';
    const reasons = gateProblems(lineup, pinned).join(' ');
    return {
      problem: `${name} ${pinned.version} no longer fits this server, so ${outcome}. ${reasons}`,
      remedy: `Promote a newer release, or run "guildhall remote unpin ${name}".`,
    };
  });
}
