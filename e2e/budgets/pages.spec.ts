import { readFileSync } from 'node:fs';
import type { RouteManifest } from '@guildhall/sdk/contract';
import { DEEP_LINKS } from '../../scripts/bench/browser/deepLinks';
import { namedIn, openFromHtml } from '../../scripts/bench/browser/openFromHtml';
import type { Site } from '../../scripts/bench/browser/Site';
import { TARGETS } from '../../scripts/bench/browser/targets';
import { weighScripts } from '../../scripts/bench/browser/weighScripts';
import { remoteNames } from '../../scripts/setup/remoteNames.js';
import type { SampleRole } from '../../server/src/app/demo/standIn/accounts';
import { packagePath } from '../../server/src/core/packagePath';
import { expect, test } from './test';
import { watchUse } from './watchUse';

/** Over HTTP/1.1. */
const REQUESTS_AT_A_TIME = 6;
const LOADED = 'main:not(:has([aria-busy="true"], [class*="skeleton-"])) h1';
const SEASON_UPDATE = '/pokebot/season';

/** One route for each page of an app. The season's page is last, since it needs a new season. */
function pagesIn(file: string): RouteManifest[] {
  const routes: RouteManifest[] = JSON.parse(readFileSync(packagePath(file), 'utf8')).routes;
  return routes
    .filter((route) => route.page && route === routes.find(({ page }) => page === route.page))
    .sort((a, b) => Number(a.path === SEASON_UPDATE) - Number(b.path === SEASON_UPDATE));
}

function roleFor({ path, access }: RouteManifest): SampleRole {
  if (path === '/pokebot/choose') return 'newcomer';
  if (access === 'staff' || access === 'moderator') return 'moderator';
  return access === 'admin' || access === 'board' ? access : 'member';
}

async function checkPage(site: Site, route: RouteManifest): Promise<void> {
  const path = route.path.replace(/:\w+/, '2');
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
    { role: roleFor(route) },
  );

  const roundTrips = 1 + Math.ceil(named.length / REQUESTS_AT_A_TIME);
  expect.soft(roundTrips, named.join('\n')).toBeLessThanOrEqual(TARGETS.roundTrips);
  const opensWithForm = named.some((url) => url.includes('/assets/forms.'));
  const budget = TARGETS.pageKb + (opensWithForm ? TARGETS.formsKb : 0);
  expect.soft(await weighScripts(site, named), 'kB in all').toBeLessThanOrEqual(budget);
}

test("the shell is within budget, with a visitor's theme script and home page", async ({
  site,
}) => {
  const html = String((await site.club.visitor().fetch('/')).body);
  const weight = await weighScripts(site, namedIn(html));
  expect(html).toContain('/assets/theme.');
  expect(weight).toBeLessThanOrEqual(TARGETS.shellKb);
});

const remotes = remoteNames().map((name) => `remotes/${name}/remote.json`);

for (const file of ['shell/dist/shell.json', ...remotes]) {
  test(`every page in ${file} shows from what its HTML names, within budget`, {
    tag: '@slow',
  }, async ({ site }) => {
    for (const route of pagesIn(file)) await test.step(route.path, () => checkPage(site, route));
  });
}
