import { LOAD_TIMEOUT_MS, type Release } from '@guildhall/sdk/contract';
import type { Page, Route } from '@playwright/test';
import type { Publisher } from '../../server/src/platform/releases/testing/Publisher';
import { expect } from '../support/test';
import { BUNDLED_TITLE, CHANGED_TITLE, test } from './support/test';

const EVENTS = '/zephyr/events';
const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** How many failures browsers have reported of Zephyr's newest release, by kind. */
async function reports(team: Publisher): Promise<Record<string, number>> {
  const { failures = [] } = (await team.remote('zephyr')).releases[0] ?? {};
  return Object.fromEntries(failures.map(({ kind, count }) => [kind, count]));
}

async function reportCount(team: Publisher): Promise<number> {
  return Object.values(await reports(team)).reduce((sum, count) => sum + count, 0);
}

function filesOfEventsPage({ entry, preload }: Release): Record<string, string | undefined> {
  const files = preload[EVENTS] ?? [];
  return {
    entry,
    chunk: files.findLast((file) => file.endsWith('.js')),
    stylesheet: files.find((file) => file.endsWith('.css')),
  };
}

const FAULTS: Record<string, (route: Route) => Promise<void>> = {
  fails: (route) => route.fulfill({ status: 500 }),
  async 'is altered'(route) {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}/* altered */` });
  },
};

test.describe('a live release that is broken', () => {
  test.use({ expectedErrors: [[/remotes\/zephyr\//, /A planted crash/], { scope: 'test' }] });

  test.beforeEach(async ({ team, changedZephyr: { files, release } }) => {
    await team.publish('zephyr', files);
    await team.call('/zephyr/promote', { version: release.version });
  });

  test('falls back when a file fails or is altered, or it crashes', { tag: '@slow' }, async ({
    page,
    team,
    changedZephyr: { release },
  }) => {
    let expectedReports = 0;
    for (const [part, file] of Object.entries(filesOfEventsPage(release))) {
      for (const [fault, answer] of Object.entries(FAULTS)) {
        await test.step(`its ${part} ${fault}`, async () => {
          await page.route(`**/${release.version}/${file}`, answer);
          await page.goto(EVENTS);
          await expect(title(page)).toHaveText(BUNDLED_TITLE);
          await expect.poll(() => reportCount(team)).toBe(++expectedReports);
          await page.unrouteAll();
        });
      }
    }

    await page.goto(EVENTS);
    await expect(title(page)).toHaveText(CHANGED_TITLE);
    await page.goto(`${EVENTS}?crash`);
    await expect(title(page)).toHaveText(BUNDLED_TITLE);
    await expect.poll(() => reports(team)).toEqual({ load: 3, integrity: 3, crash: 1 });
  });

  test('falls back when a file hangs', { tag: '@slow' }, async ({
    page,
    team,
    changedZephyr: { release },
  }) => {
    let timeouts = 0;
    await page.clock.install();
    for (const [part, file] of Object.entries(filesOfEventsPage(release))) {
      await test.step(`its ${part} hangs`, async () => {
        await page.route(`**/${release.version}/${file}`, () => {});
        await page.goto(EVENTS, { waitUntil: 'commit' });
        await page
          .locator(`script[src$="${file}"], link[rel=stylesheet][href$="${file}"]`)
          .waitFor({ state: 'attached' });
        await page.clock.fastForward(LOAD_TIMEOUT_MS);
        await expect(title(page)).toHaveText(BUNDLED_TITLE);
        await expect.poll(() => reports(team)).toEqual({ timeout: ++timeouts });
        await page.unrouteAll({ behavior: 'ignoreErrors' });
      });
    }
  });
});

test('an old tab keeps its form and loads what it lacks, then takes the new release', {
  tag: '@slow',
}, async ({ page, signIn, team, changedZephyr: { files, release } }) => {
  await signIn('moderator');
  await page.goto(EVENTS);
  await expect(title(page)).toHaveText(BUNDLED_TITLE);
  await page.evaluate(() => Object.assign(window, { isSameTab: true }));
  await page.getByRole('button', { name: 'Create Event' }).click();
  await page.getByLabel('Title').fill('Half a thought');

  await team.publish('zephyr', files);
  const hasHeard = page.waitForResponse(
    async (response) =>
      response.url().endsWith('/registry.json') &&
      (await response.text()).includes(release.version),
  );
  await team.call('/zephyr/promote', { version: release.version });
  await hasHeard;
  await page.getByLabel('Title').pressSequentially('!');
  await expect(page.getByLabel('Title')).toHaveValue('Half a thought!');
  await page.getByLabel('Title').clear();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(title(page)).toHaveText(BUNDLED_TITLE);

  await page
    .getByRole('link', { name: /Guildhall/ })
    .first()
    .click();
  await expect(page).toHaveURL('/');
  await page.goBack();
  await expect(title(page)).toHaveText(CHANGED_TITLE);
  expect(await page.evaluate(() => 'isSameTab' in window)).toBe(true);
});

test('a tab that has not heard of a release opens a page that it has not loaded yet', {
  tag: '@slow',
}, async ({ page, signIn, team, changedZephyr: { files, release } }) => {
  await signIn('member');
  const registry = await (await page.request.get('/registry.json')).json();
  await page.route('**/registry.json', (route) => route.fulfill({ json: registry }));
  await page.goto('/zephyr/reservations');
  await expect(title(page)).toHaveText('My Reservations');

  await team.publish('zephyr', files);
  await team.call('/zephyr/promote', { version: release.version });
  await page.getByRole('link', { name: 'New Reservation' }).click();
  await page.getByRole('button', { name: 'Open Calendar' }).click();
  await expect(page.getByRole('grid')).toBeVisible();
});
