import { inArray, lt } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { publishChange } from '../live/publishChange';
import type { Context } from '../plugin/context';
import { archiveBundle } from './archiveBundle';
import { fallbackOf, type Lineup, offeredToPart, readLineup, rollbackTarget } from './lineup';
import { lockReleases } from './storeRelease';
import { releases, shellAssets } from './tables';

/** One atomic step on the releases: it sees no other change, and open tabs hear of it after. */
export async function changeReleases<Result>(
  context: Context,
  change: (tx: Context, lineup: Lineup) => Promise<Result>,
): Promise<Result> {
  await archiveBundle(context);
  return transaction(context, async (tx) => {
    await lockReleases(tx);
    const result = await change(tx, await readLineup(tx));
    await pruneReleases(tx);
    await publishChange(tx, 'releases');
    return result;
  });
}

const NEWEST_KEPT = 10;
/** How long a tab may stay open on a replaced release, and still load its other pages. */
const GRACE_MS = 14 * DAY;

/**
 * Deletes each release that is not one of its remote's ten newest, has not been served for two weeks,
 * and has no part to play: live, partial, pinned, bundled, fallback or rollback target.
 */
async function pruneReleases(tx: Context): Promise<void> {
  const cutoff = fromNow(tx, -GRACE_MS);
  const lineup = await readLineup(tx);
  const unneeded = lineup.flatMap((remote) => {
    const { live, pinned, bundled } = remote;
    const inUse = [
      live,
      pinned,
      bundled,
      offeredToPart(remote),
      fallbackOf(lineup, remote),
      rollbackTarget(lineup, remote),
    ];
    return remote.releases
      .slice(NEWEST_KEPT)
      .filter((each) => !inUse.includes(each))
      .filter((each) => ![each.lastLiveAt, each.partialUntil].some((at) => at && at > cutoff))
      .map((each) => each.id);
  });
  if (unneeded.length > 0) await tx.db.delete(releases).where(inArray(releases.id, unneeded));
  await tx.db.delete(shellAssets).where(lt(shellAssets.replacedAt, cutoff));
}
