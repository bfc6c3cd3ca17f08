import type { Page } from 'playwright';
import { printTable } from '../printTable';
import { EVENTS, WORDLE } from './deepLinks';
import { menuLink } from './menuLink';
import type { Sites } from './Sites';
import { against, TARGETS } from './targets';
import { timeShown, watchFor } from './timeShown';

/** Back and Forward between the two pages, each time until the page has shown its data. */
async function moveAround(tab: Page, moves: number): Promise<void> {
  for (let move = 0; move < moves; move++) {
    const [link, step] = move % 2 === 0 ? [EVENTS, -1] : [WORDLE, 1];
    await tab.evaluate(watchFor, link.data);
    await tab.evaluate((delta) => {
      history.go(delta);
      return window.shownAt;
    }, step);
  }
}

async function heapMegabytes(tab: Page): Promise<number> {
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return usedSize / 1e6;
}

export function measureHeap({ federated }: Sites): Promise<void> {
  return federated.withPhone(async (phone) => {
    const tab = await phone.newPage();
    await timeShown(tab, EVENTS);
    await (await menuLink(tab, WORDLE)).tap();
    await tab.locator(WORDLE.data).waitFor();

    await moveAround(tab, 20);
    const early = await heapMegabytes(tab);
    await moveAround(tab, 180);
    const late = await heapMegabytes(tab);
    printTable('Heap after moving between remotes', [
      {
        'After 20 moves, MB': early.toFixed(2),
        'After 200 moves, MB': late.toFixed(2),
        [`Ratio (at most ${TARGETS.heapRatio})`]: against(TARGETS.heapRatio, late / early, 2),
      },
    ]);
  });
}
