import { transaction } from '../../core/db/transaction';
import { publishChange } from '../live/publishChange';
import type { Context } from '../plugin/context';
import { archiveBundle } from './archiveBundle';
import { type Lineup, readLineup } from './lineup';
import { pruneReleases } from './pruneReleases';
import { lockReleases } from './storeRelease';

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
