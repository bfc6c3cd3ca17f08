import { readFileSync } from 'node:fs';
import type { RouteManifest } from '@guildhall/sdk/contract';
import type { Page } from '@playwright/test';
import { remoteNames } from '../../scripts/setup/remoteNames.js';
import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { packagePath } from '../../server/src/core/packagePath';
import { users } from '../../server/src/platform/accounts/tables';
import { doubleTextSize, layoutFaults } from '../support/layoutFaults';
import { expect, test } from '../support/test';

const LOADED = 'main:not(:has([aria-busy="true"], [class*="skeleton-"])) h1';

function routesIn(file: string): RouteManifest[] {
  const routes: RouteManifest[] = JSON.parse(readFileSync(packagePath(file), 'utf8')).routes;
  return routes.filter(
    (route) => route.page && route === routes.find(({ page }) => page === route.page),
  );
}

/** The texts that are one of these names, and that a translator would be free to change. */
function translatable(page: Page, names: string[]): Promise<string[]> {
  return page.evaluate((wanted) => {
    const found = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const isName = wanted.includes(node.textContent?.trim() ?? '');
      if (isName && node.parentElement?.translate)
        found.push(node.parentElement.outerHTML.slice(0, 120));
    }
    return found;
  }, names);
}

test.use({ clubOptions: { demo: true }, viewport: { width: 390, height: 844 } });

for (const file of [
  'shell/dist/shell.json',
  ...remoteNames().map((name) => `remotes/${name}/remote.json`),
]) {
  test(`every page in ${file} holds at 200% text, and keeps names from translators`, {
    tag: '@slow',
  }, async ({ club, page, signIn }) => {
    const people = await club.context.db.select().from(users);
    // A sample account's name is also the name of its role.
    const names = people
      .map(({ username }) => username)
      .filter((name) => !(name in SAMPLE_ACCOUNTS));
    expect(names).not.toEqual([]);
    const [event] = Object((await club.visitor().get('/zephyr/events')).body);
    await doubleTextSize(page);

    let role = '';
    for (const route of routesIn(file)) {
      const needed = route.access === 'admin' ? 'admin' : 'board';
      if (role !== needed) await signIn(SAMPLE_ACCOUNTS[needed]);
      role = needed;
      const path = route.path.replace('events/:id', `events/${event.id}`).replace(/:\w+/, '2');
      await page.goto(path);
      await page.locator(LOADED).first().waitFor({ state: 'attached' });
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
      expect.soft(await translatable(page, names), path).toEqual([]);
      for (const width of [1280, 390]) {
        await page.setViewportSize({ width, height: 844 });
        expect.soft(await layoutFaults(page), `${path} at ${width} px`).toEqual([]);
      }
    }
  });
}
