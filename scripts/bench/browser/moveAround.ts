import type { BrowserContext, Page } from 'playwright';
import { EVENTS, WORDLE } from './deepLinks';
import { menuLink } from './menuLink';
import { timeShown, watchFor } from './timeShown';

/** A tab that shows Wordle, with the events one step back in its history. */
export async function openTwoRemotes(phone: BrowserContext): Promise<Page> {
  const tab = await phone.newPage();
  await timeShown(tab, EVENTS);
  await (await menuLink(tab, WORDLE)).tap();
  await tab.locator(WORDLE.data).waitFor();
  return tab;
}

/** Back and Forward between the two pages, each time until the page has shown its data. */
export async function moveAround(tab: Page, moves: number): Promise<void> {
  for (let move = 0; move < moves; move++) {
    const [link, step] = move % 2 === 0 ? [EVENTS, -1] : [WORDLE, 1];
    await tab.evaluate(watchFor, link.data);
    await tab.evaluate((delta) => {
      history.go(delta);
      return window.shownAt;
    }, step);
  }
}

/** What a garbage collection leaves. */
export async function retained(tab: Page): Promise<{ megabytes: number; listeners: number }> {
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return { megabytes: usedSize / 1e6, listeners: jsEventListeners };
}
