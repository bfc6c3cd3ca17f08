import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { median } from '../statistics';
import { moveAround, openTwoRemotes, retained } from './moveAround';
import type { Site } from './Site';
import type { Sites } from './Sites';
import { against, TARGETS } from './targets';

/** Megabytes after 20 moves and after 200. */
function heapOf(site: Site): Promise<{ early: number; late: number }> {
  return site.withPhone(async (phone) => {
    const tab = await openTwoRemotes(phone);
    await moveAround(tab, 20);
    const early = (await retained(tab)).megabytes;
    await moveAround(tab, 180);
    return { early, late: (await retained(tab)).megabytes };
  });
}

export async function measureHeap({ federated }: Sites, { runs }: Plan): Promise<void> {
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
}
