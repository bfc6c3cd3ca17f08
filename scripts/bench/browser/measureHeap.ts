import type { Page } from 'playwright';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { median } from '../statistics';
import { against, TARGETS } from '../targets';
import { moveAround, openTwoRemotes, retained } from './moveAround';
import type { Site } from './Site';
import type { Sites } from './Sites';

/** single-spa's time-outs hold on to a parcel for a few seconds after it has gone. */
const SETTLE_MS = 6000;

async function megabytesAfter(tab: Page, moves: number): Promise<number> {
  await moveAround(tab, moves);
  await tab.waitForTimeout(SETTLE_MS);
  return (await retained(tab)).megabytes;
}

/** Megabytes after 20 moves and after 200. */
function heapOf(site: Site): Promise<{ early: number; late: number }> {
  return site.withPhone(async (phone) => {
    const tab = await openTwoRemotes(phone);
    return { early: await megabytesAfter(tab, 20), late: await megabytesAfter(tab, 180) };
  });
}

export async function measureHeap({ federated }: Sites, { runs }: Plan): Promise<[]> {
  const heaps = [];
  for (let run = 0; run < runs; run++) heaps.push(await heapOf(federated));
  const ratio = median(heaps.map(({ early, late }) => late / early));
  printTable('Heap after moving between remotes', [
    {
      'After 20 moves, MB': median(heaps.map(({ early }) => early)).toFixed(2),
      'After 200 moves, MB': median(heaps.map(({ late }) => late)).toFixed(2),
      [`Ratio (at most ${TARGETS.heapRatio})`]: against(TARGETS.heapRatio, ratio, 2),
    },
  ]);
  return [];
}
