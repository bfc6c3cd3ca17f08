import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Schemas } from '../../server/src/platform/plugin/handlers';
import { readFolder } from '../../server/src/platform/releases/builds/files';
import type { Publisher } from '../../server/src/platform/releases/testing/Publisher';
import { expectAccessible } from '../support/expectAccessible';
import { expect } from '../support/test';
import { BUNDLED_TITLE, CHANGED_TITLE, test } from './support/test';

const title = (page: Page) => page.getByRole('heading', { level: 1 });

async function healthOf(team: Publisher, remote: string): Promise<Schemas['ReleaseHealth']> {
  return Object((await team.call(`/${remote}/health`, undefined, 'GET')).body).release;
}

test.use({ expectedErrors: [[/A planted/], { scope: 'test' }] });

test('a partial release whose click handler throws halts, and the admin sees where', async ({
  page,
  signIn,
  team,
  changedZephyr: { files, release },
}) => {
  await team.publish('zephyr', files);
  await team.call('/zephyr/promote', { version: release.version, percent: 100 });
  for (const users of [1, 2, 3]) {
    await signIn('member');
    await page.goto('about:blank');
    await page.goto('/zephyr/events?faulty#Marigold');
    await expect(title(page)).toHaveText(CHANGED_TITLE);
    await title(page).dblclick();
    await expect.poll(() => healthOf(team, 'zephyr')).toMatchObject({ errorCount: 2 * users });
  }
  await expect.poll(async () => (await team.remote('zephyr')).partial?.isRunning).toBe(false);
  await page.reload();
  await expect(title(page)).toHaveText(BUNDLED_TITLE);

  await signIn('admin');
  await page.goto('/admin/releases');
  const zephyr = page.getByRole('region', { name: 'zephyr' });
  await expect(zephyr.getByRole('status')).toContainText('It failed for 3 of its 3 users');
  await zephyr.getByRole('button', { name: 'Health' }).first().click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('row', { name: /Users it failed for 3 of 3/ })).toBeVisible();
  for (const message of ['Error: A planted fault for …', 'RangeError: A planted rejection']) {
    const group = dialog.getByRole('listitem').filter({ hasText: message });
    await expect(group).toContainText(/3 times.*at src\/events\/EventsPage\.tsx:\d+:\d+/);
  }
  await expectAccessible(page);
});

test('a crash is mapped to its source', { tag: '@slow' }, async ({
  page,
  team,
  changedZephyr: { files, release },
}) => {
  await team.publish('zephyr', files);
  await team.call('/zephyr/promote', { version: release.version });
  await page.goto('/zephyr/events?crash');
  const errors = async () => (await healthOf(team, 'zephyr')).errors;
  await expect.poll(errors).toMatchObject([{ kind: 'crash', message: 'Error: A planted crash' }]);
  expect((await errors())[0]?.stack[0]).toMatch(/^src\/events\/EventsPage\.tsx:/);
});

test('a remote built on contract 1.0 has its errors and vitals too', { tag: '@slow' }, async ({
  page,
  signIn,
  team,
}) => {
  const veteran = await readFolder(join(import.meta.dirname, 'firstContract/build'));
  const release = JSON.parse(String(veteran.get('release.json')));
  // Pokebot has the slot.
  const manifest = { ...release.manifest, slots: {} };
  veteran.set('release.json', Buffer.from(JSON.stringify({ ...release, manifest })));
  await team.publish('veteran', veteran);
  await team.call('/veteran/promote', { version: release.version });

  await signIn('member');
  await page.goto('/veteran');
  await expect.poll(() => healthOf(team, 'veteran')).toMatchObject({ visits: 1, users: 1 });
  // Its build cannot be changed, so the browser is made to fail under its link's click handler.
  await page.evaluate(() =>
    document.addEventListener(
      'click',
      (event) => {
        event.preventDefault();
        Object.defineProperty(event, 'defaultPrevented', { value: false });
        event.preventDefault = () => {
          throw new Error('A planted fault');
        };
      },
      { capture: true },
    ),
  );
  await page.getByRole('link', { name: 'Move on' }).click();
  await expect.poll(() => healthOf(team, 'veteran')).toMatchObject({ failingUsers: 1 });
  await page.goto('about:blank');

  await expect
    .poll(() => healthOf(team, 'veteran'))
    .toMatchObject({
      visits: 1,
      errors: [
        { kind: 'uncaught', stack: expect.arrayContaining([expect.stringMatching(/^assets\//)]) },
      ],
      vitals: [{ name: 'LCP' }, { name: 'INP' }, { name: 'CLS' }],
    });
  expect(await healthOf(team, 'zephyr')).toMatchObject({ visits: 0, errors: [], vitals: [] });
});
