import { printTable } from '../printTable';
import { moveAround, openTwoRemotes, retained } from './moveAround';
import type { Site } from './Site';
import type { Sites } from './Sites';
import { against, TARGETS } from './targets';

function heapOf(site: Site): Promise<Record<string, string>> {
  return site.withPhone(async (phone) => {
    const tab = await openTwoRemotes(phone);
    await moveAround(tab, 20);
    const early = (await retained(tab)).megabytes;
    await moveAround(tab, 180);
    const late = (await retained(tab)).megabytes;
    return {
      'After 20 moves, MB': early.toFixed(2),
      'After 200 moves, MB': late.toFixed(2),
      [`Ratio (at most ${TARGETS.heapRatio})`]: against(TARGETS.heapRatio, late / early, 2),
    };
  });
}

export async function measureHeap({ federated }: Sites): Promise<void> {
  printTable('Heap after moving between remotes', [await heapOf(federated)]);
}
