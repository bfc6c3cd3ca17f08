import { DEEP_LINKS } from '../../scripts/bench/browser/deepLinks';
import { namedIn, openFromHtml } from '../../scripts/bench/browser/openFromHtml';
import { pagesIn, ROUTE_FILES, type SamplePage } from '../../scripts/bench/browser/pages';
import type { Site } from '../../scripts/bench/browser/Site';
import { isCode } from '../../scripts/bench/browser/Traffic';
import { weighScripts } from '../../scripts/bench/browser/weighScripts';
import { expect, test } from './test';
import { watchUse } from './watchUse';

/** Gzipped kB of JavaScript. `forms` is on top, for a page that opens with a form. */
const BUDGETS = { shell: 132, page: 208, forms: 25 };
/** Over HTTP/1.1 this many go out at once, so that with the HTML they are two round trips. */
const MAX_FILES = 6;
const LOADED = 'main:not(:has([aria-busy="true"], [class*="skeleton-"])) h1';
const SEASON_UPDATE = '/pokebot/season';

async function checkPage(site: Site, { path, role }: SamplePage): Promise<void> {
  if (path === SEASON_UPDATE) await (await site.club.signIn('admin')).post('/admin/season/finish');
  // A deep link must get by on its preloaded calls. Another page may make more, for a chart, say.
  const deepLink = DEEP_LINKS.find((link) => link.path === path);
  const isFree = (url: string): boolean => !deepLink && url.startsWith('/v1/');

  const named = await site.withPhone(
    async (phone) => {
      const tab = await phone.newPage();
      const used = await watchUse(tab);
      const files = await openFromHtml(site, tab, deepLink ?? { path, data: LOADED }, isFree);
      const preloads = files.filter((url) => !url.endsWith('.woff2'));
      await expect.poll(used, 'Every preload is used').toEqual(expect.arrayContaining(preloads));
      return files;
    },
    { role },
  );

  const isForms = (url: string): boolean => url.includes('/assets/forms.');
  const code = named.filter((url) => isCode(url) && !isForms(url));
  expect.soft(code.length, named.join('\n')).toBeLessThanOrEqual(MAX_FILES);
  const budget = BUDGETS.page + (named.some(isForms) ? BUDGETS.forms : 0);
  expect.soft(await weighScripts(site, named), 'kB in all').toBeLessThanOrEqual(budget);
}

test("the shell is within budget, with a visitor's theme script and home page", async ({
  site,
}) => {
  const html = String((await site.club.visitor().fetch('/')).body);
  const weight = await weighScripts(site, namedIn(html));
  expect(html).toContain('/assets/theme.');
  expect(weight).toBeLessThanOrEqual(BUDGETS.shell);
});

for (const file of ROUTE_FILES) {
  test(`every page in ${file} shows from what its HTML names, within budget`, {
    tag: '@slow',
  }, async ({ site }) => {
    // The season's page is last, since it needs a new season.
    const isLast = ({ path }: SamplePage): number => Number(path === SEASON_UPDATE);
    for (const page of pagesIn(file).sort((a, b) => isLast(a) - isLast(b))) {
      await test.step(page.path, () => checkPage(site, page));
    }
  });
}
