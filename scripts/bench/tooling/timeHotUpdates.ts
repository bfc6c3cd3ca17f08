import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { EVENTS } from '../browser/deepLinks';
import { watchFor } from '../browser/timeShown';
import { whileServing } from './whileServing';

const EDITED = 'remotes/zephyr/src/events/EventCard.tsx';
const MARK = '<h3 id={titleId}';

/** In milliseconds, from saving a component of Zephyr until the open page has painted the change. */
export function timeHotUpdates(folder: string, tab: Page, runs: number): Promise<number[]> {
  return whileServing(folder, ['run', 'dev', '--workspace', 'remotes/zephyr'], async (url) => {
    const file = join(folder, EDITED);
    const source = await readFile(file, 'utf8');
    if (!source.includes(MARK)) throw new Error(`${EDITED} no longer holds ${MARK}`);
    await tab.goto(url + EVENTS.path);
    await tab.locator(EVENTS.data).first().waitFor();

    const times = [];
    for (let run = 0; run < runs; run++) {
      // A pause, as a person would leave, lets the compiler go back to watching.
      await tab.waitForTimeout(1000);
      // A reload would lose this watch, and fail the measure.
      await tab.evaluate(watchFor, `h3[data-edit="${run}"]`);
      const saved = performance.now();
      await writeFile(file, source.replace(MARK, `${MARK} key="${run}" data-edit="${run}"`));
      await tab.evaluate(() => window.shownAt.then());
      times.push(performance.now() - saved);
    }
    return times;
  });
}
