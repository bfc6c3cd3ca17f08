import type { Page } from '@playwright/test';
import { DEEP_LINKS } from '../../scripts/bench/browser/deepLinks';
import { namedIn } from '../../scripts/bench/browser/openFromHtml';
import { releaseAgain } from '../../scripts/bench/browser/releaseAgain';
import type { Site } from '../../scripts/bench/browser/Site';
import { isCode } from '../../scripts/bench/browser/Traffic';
import { expect, test } from './test';

/** Opens each link, and lists which of the pages' scripts and styles the server was asked for. */
async function downloads(site: Site, tab: Page): Promise<string[]> {
  const needed = new Set<string>();
  for (const { path, data } of DEEP_LINKS) {
    const response = await tab.goto(path);
    for (const url of namedIn((await response?.text()) ?? '')) needed.add(url);
    await tab.locator(data).first().waitFor();
  }
  return site.traffic.take().filter((url) => isCode(url) && needed.has(url));
}

for (const serviceWorkers of ['block', 'allow'] as const) {
  const way = serviceWorkers === 'allow' ? 'with' : 'without';

  test(
    `${way} the service worker, a return downloads only what was released since`,
    { tag: '@slow' },
    ({ site }) =>
      site.withPhone(
        async (phone) => {
          const firstTab = await phone.newPage();
          expect(await downloads(site, firstTab)).toContainEqual(expect.stringContaining('/main.'));
          if (serviceWorkers === 'allow') {
            await firstTab.waitForFunction(() => navigator.serviceWorker.controller);
          }
          await firstTab.close();

          const tab = await phone.newPage();
          expect(await downloads(site, tab)).toEqual([]);

          const folder = await releaseAgain(site, 'zephyr');
          const afterRelease = await downloads(site, tab);
          expect(afterRelease).toContainEqual(expect.stringContaining(`${folder}assets/entry.`));
          expect(afterRelease.filter((url) => !url.startsWith(folder))).toEqual([]);
        },
        { serviceWorkers },
      ),
  );
}
