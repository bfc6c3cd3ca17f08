import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

test("Zephyr works while Pokebot's files are unreachable, and one Retry recovers", async ({
  page,
  signIn,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED.*\/remotes\/pokebot\//);
  await signIn('member', { partner: false });
  await page.route('**/remotes/pokebot/**', (route) => route.abort());
  const nav = page.getByRole('navigation', { name: 'Main' });

  // Without a partner the guard would send them to Pokebot, so it has to let them through.
  await page.goto('/zephyr/reservations');
  await expect(page.getByRole('heading', { name: 'My Reservations', level: 1 })).toBeVisible();
  await page.evaluate(() => document.body.setAttribute('data-same-page', 'yes'));

  await nav.getByRole('button', { name: 'Pokebot' }).click();
  await nav.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('heading', { name: "Pokebot couldn't load" })).toBeVisible();
  await expectAccessible(page);

  await nav.getByRole('button', { name: 'Zephyr' }).click();
  await nav.getByRole('link', { name: 'Events' }).click();
  await expect(page.getByRole('heading', { name: 'Zephyr Events' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('button', { name: 'Confirm Partner' })).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-same-page', 'yes');
});

test('offline, the user stays signed in, and the page they wanted comes with the connection', async ({
  page,
  context,
  signIn,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await signIn('member');
  await page.goto('/zephyr/events');
  await expect(page.getByRole('heading', { name: 'Zephyr Events' })).toBeVisible();

  await context.setOffline(true);
  await expect(page.getByText('No connection.')).toBeVisible();
  await page.getByRole('button', { name: 'Pokebot' }).click();
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('heading', { name: "You're offline" })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Account menu' })).toBeVisible();

  await context.setOffline(false);
  await expect(page.getByRole('heading', { name: /Leaderboard/, level: 1 })).toBeVisible();
  await expect(page.getByText('No connection.')).toBeHidden();
});

test('a deep link fetches each file that the page names once, and makes no call', async ({
  page,
  signIn,
}) => {
  await signIn('member');
  const requested: string[] = [];
  page.on('request', (request) => {
    const { pathname, search } = new URL(request.url());
    requested.push(pathname + search);
  });
  // The idle work that follows the first page waits for this callback.
  await page.addInitScript(() => Object.assign(window, { requestIdleCallback: () => 0 }));

  const html = await (await page.goto('/zephyr/events'))?.text();
  await expect(page.getByText('No Events Available')).toBeVisible();

  const needed = requested.filter((path) => /\.(js|css)$|^\/v1\//.test(path));
  expect(needed).toContainEqual(expect.stringContaining('/remotes/zephyr/'));
  expect(needed.filter((path) => path.startsWith('/v1/'))).toEqual([]);
  expect(needed).toEqual([...new Set(needed)]);
  expect(needed.filter((path) => !html?.includes(`"${path}"`))).toEqual([]);
});
