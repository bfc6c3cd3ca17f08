import { chromium, type Page } from '@playwright/test';
import { packagePath } from '../../server/src/core/packagePath';
import { readFolder, toUpload } from '../../server/src/platform/releases/builds/files';
import type { TestClub } from '../../server/src/testing/launchClub';
import { browserOptions } from '../support/browserOptions';
import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';
import { waitForWorker } from './pushFixtures';

test.use({
  serviceWorkers: 'allow',
  clubOptions: { settings: { clubName: 'Pixel Guild' } },
  expectedErrors: [/ERR_INTERNET_DISCONNECTED/],
});

function cachedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

/** Releases the bundled Zephyr again, as a new version with a new title on every page. */
async function releaseZephyr(club: TestClub, version: string, title: string): Promise<void> {
  const files = await readFolder(packagePath('remotes/zephyr/dist'));
  const release = { ...JSON.parse(String(files.get('release.json'))), version };
  for (const route of release.manifest.routes) route.title = title;
  files.set('release.json', Buffer.from(JSON.stringify(release)));

  const admin = await club.signIn('admin');
  expect((await admin.post('/releases/zephyr/versions', toUpload(files))).status).toBe(200);
  expect((await admin.post('/releases/zephyr/promote', { version })).status).toBe(200);
}

test("Chromium offers to install the app, under the club's name", { tag: '@slow' }, async ({
  club,
}) => {
  // Only a browser with a profile installs anything. An empty path makes a temporary one.
  const context = await chromium.launchPersistentContext('', await browserOptions());
  try {
    const page = await context.newPage();
    await page.goto(club.url);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors).toEqual([]);
    const { data = '' } = await devtools.send('Page.getAppManifest');
    expect(JSON.parse(data)).toMatchObject({ name: 'Pixel Guild' });

    const prompt = page.getByRole('complementary', { name: 'Install Pixel Guild' });
    await prompt.getByRole('button', { name: 'Not Now' }).click();
    await expect(prompt).toBeHidden();
  } finally {
    await context.close();
  }
});

test('the worker caches immutable files only, follows a release and has an offline page', {
  tag: '@slow',
}, async ({ page, context, club, signIn }) => {
  await signIn('member');
  await page.goto('/zephyr/events');
  await waitForWorker(page);
  await page.reload();
  await expect(page.getByText('No Events Available')).toBeVisible();
  await expect
    .poll(() => cachedPaths(page))
    .toContainEqual(expect.stringMatching(/^\/remotes\/zephyr\//));

  await releaseZephyr(club, 'next', 'Just released');
  await page.reload();
  await expect(page).toHaveTitle(/Just released/);
  await expect(page.getByText('No Events Available')).toBeVisible();
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const versions = loaded.flatMap((url) => /\/remotes\/zephyr\/([^/]+)\//.exec(url)?.[1] ?? []);
  expect(new Set(versions)).toEqual(new Set(['next']));

  const apiRoutes = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.includes('/v1/'))
        .map((call) => Reflect.get(call, 'workerMatchedSourceType')),
    );
  await expect
    .poll(async () => new Set(await apiRoutes()), 'API calls bypass the worker')
    .toEqual(new Set(['network']));

  const cached = await cachedPaths(page);
  expect(cached.filter((path) => !/^\/(assets|remotes)\/.+\.(js|css|woff2)$/.test(path))).toEqual(
    [],
  );

  await context.setOffline(true);
  await page.reload();
  await expect(page.getByRole('heading', { name: "You're offline" })).toBeVisible();
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(page.getByText('No Events Available')).toBeVisible();
});

test('logging in works with the worker in control', { tag: '@slow' }, async ({ page }) => {
  await page.goto('/login');
  await waitForWorker(page);
  // Discord's code is good once, so a navigation that was sent twice would fail here.
  await page.getByRole('button', { name: /Discord/ }).click();
  await page
    .getByRole('button', { name: /newcomer/ })
    .or(page.getByRole('link', { name: /newcomer/ }))
    .click();
  await expect(page).toHaveURL(/\/pokebot\/choose/);
});
