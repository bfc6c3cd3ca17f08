import { join } from 'node:path';
import type { Registry } from '@guildhall/sdk/contract';
import type { Page } from '@playwright/test';
import { readFolder, writeFolder } from '../../server/src/platform/releases/builds/files';
import { issueReleaseToken } from '../../server/src/platform/releases/publisher';
import { fakeBuild } from '../../server/src/platform/releases/testing/fakeBuild';
import { expectAccessible } from '../support/expectAccessible';
import { expect } from '../support/test';
import { BUNDLED_TITLE, CHANGED_TITLE, test } from './support/test';

const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** Opens a page of Zephyr and one of Pokebot, and gives the bytes of each script and stylesheet. */
async function downloadedCode(page: Page): Promise<Map<string, string>> {
  const code = new Map<string, string>();
  for (const path of ['/pokebot/leaderboard', '/zephyr/events']) {
    await page.goto(path);
    await expect(title(page)).toHaveText(/Leaderboard|Events/);
    const urls = await page.evaluate(() =>
      performance.getEntriesByType('resource').map((entry) => entry.name),
    );
    for (const url of urls.filter((each) => /\.(js|css)$/.test(each))) {
      code.set(new URL(url).pathname, await (await page.request.get(url)).text());
    }
  }
  return code;
}

test('a team publishes, promotes and rolls back Zephyr, and no other file changes', {
  tag: '@slow',
}, async ({ club, page, signIn, remote, changedZephyr }) => {
  await signIn('member');
  const before = await downloadedCode(page);
  const token = await issueReleaseToken(club.context, 'zephyr');

  const dist = test.info().outputPath('dist');
  await writeFolder(dist, changedZephyr.files);
  const published = await remote(['publish', dist], { token });
  const { version } = changedZephyr.release;
  expect(published.status, published.output).toBe(0);
  expect(published.output.trim().split('\n').at(-1)).toBe(version);
  await page.reload();
  await expect(title(page)).toHaveText(BUNDLED_TITLE);

  expect((await remote(['promote', 'zephyr', version], { token })).status).toBe(0);
  const after = await downloadedCode(page);
  await expect(title(page)).toHaveText(CHANGED_TITLE);
  const others = [...before].filter(([path]) => !path.startsWith('/remotes/zephyr/'));
  expect(others.some(([path]) => path.startsWith('/remotes/pokebot/'))).toBe(true);
  expect(others.some(([path]) => path.startsWith('/assets/'))).toBe(true);
  for (const [path, text] of others) {
    expect(await (await page.request.get(path)).text(), path).toBe(text);
  }
  const entries = (code: Map<string, string>) =>
    [...code.keys()].filter((path) => /^\/(assets\/main|remotes\/pokebot\/.*entry)\./.test(path));
  expect(entries(after).sort()).toEqual(entries(before).sort());

  expect((await remote(['rollback', 'zephyr'], { token })).status).toBe(0);
  await page.reload();
  await expect(title(page)).toHaveText(BUNDLED_TITLE);
});

test('an admin previews, promotes and rolls back, and sees what the gate refuses', {
  tag: '@slow',
}, async ({ page, signIn, newBrowser, team, remote, changedZephyr }) => {
  const api = { paths: { '/zephyr/polls': { get: {} } } };
  await team.publish('zephyr', fakeBuild('zephyr', 'needs-polls', { api }));
  expect(await remote(['promote', 'zephyr', 'needs-polls'])).toEqual({
    status: 1,
    output: expect.stringContaining('The server has no operation GET /zephyr/polls.'),
  });
  await team.publish('zephyr', changedZephyr.files);
  await signIn('admin');

  await page.goto('/admin/releases');
  const zephyr = page.getByRole('region', { name: 'zephyr' });
  const row = (version: string) => zephyr.getByRole('listitem').filter({ hasText: version });
  const changed = row(changedZephyr.release.version);
  await expect(row('needs-polls')).toContainText('no operation GET /zephyr/polls');
  await expect(row('needs-polls').getByRole('button')).toHaveCount(0);
  await expectAccessible(page);

  await changed.getByRole('button', { name: 'Preview' }).click();
  const link = await page.getByRole('textbox', { name: 'Preview link' }).inputValue();
  await page.keyboard.press('Escape');
  const visitor = await newBrowser();
  await visitor.goto(link);
  await visitor.goto('/zephyr/events');
  await expect(title(visitor)).toHaveText(CHANGED_TITLE);
  await expect(visitor.getByText('Previewing zephyr')).toBeVisible();
  await expect(changed).not.toContainText('Live');
  await visitor.getByRole('link', { name: 'Exit Preview' }).click();
  await expect(visitor).toHaveURL('/');
  await visitor.goto('/zephyr/events');
  await expect(title(visitor)).toHaveText(BUNDLED_TITLE);

  await changed.getByRole('button', { name: 'Promote' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Promote' }).click();
  await expect(changed.getByText('Live', { exact: true })).toBeVisible();
  await visitor.reload();
  await expect(title(visitor)).toHaveText(CHANGED_TITLE);

  await zephyr.getByRole('button', { name: 'Roll Back' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Roll Back' }).click();
  await expect(row('Bundled').getByText('Live', { exact: true })).toBeVisible();
});

test('a scaffolded remote passes its test, builds, and is in the menu once promoted', {
  tag: '@slow',
}, async ({ page, team, remote, checkout }) => {
  const made = await remote(['new', 'match-polls'], { cwd: checkout.folder });
  expect(made.status, made.output).toBe(0);
  await Promise.all(['test', 'build'].map((script) => checkout.npmRun(script, 'match-polls')));
  const files = await readFolder(join(checkout.folder, 'remotes/match-polls/dist'));
  const { version } = Object((await team.publish('match-polls', files)).body);
  const registry: Registry = await (await page.request.get('/registry.json')).json();
  expect(registry.remotes.map(({ name }) => name)).not.toContain('match-polls');
  expect((await team.call('/match-polls/promote', { version })).status).toBe(200);

  await page.goto('/');
  await expect(page.getByRole('navigation').getByText('Match Polls')).toBeVisible();
  await page
    .getByRole('main')
    .getByRole('link', { name: /Match Polls/ })
    .click();
  await page.getByRole('button', { name: 'Cheer' }).click();
  await expect(page.getByText('Cheers so far: 1')).toBeVisible();
  await expectAccessible(page);
});
