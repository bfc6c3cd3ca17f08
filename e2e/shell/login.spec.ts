import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

test('a newcomer follows a link, logs in, picks a partner and arrives where they were going', async ({
  page,
}) => {
  await page.goto('/zephyr/reservations?page=1');
  await expect(page.getByRole('heading', { name: 'Login Required' })).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Login' }).click();
  await expect(page.getByRole('button', { name: 'Login with Google' })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Login with Discord' }).click();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page.getByText('The login was cancelled at Discord')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Try Again' }).click();
  await page.getByRole('link', { name: /^newcomer/i }).click();

  await expect(page).toHaveURL('/pokebot/choose?redirect=/zephyr/reservations%3Fpage%3D1');
  await page.getByRole('button', { name: 'Confirm Partner' }).click();
  await page.getByRole('dialog').getByRole('button').last().click();
  await expect(page).toHaveURL('/zephyr/reservations?page=1');
  await expect(page.getByRole('heading', { name: 'My Reservations', level: 1 })).toBeVisible();
});

test('a code that is no good is explained, and a redirect cannot leave the site', async ({
  page,
}) => {
  await page.goto('/auth-success?code=used&redirect=//elsewhere.invalid');
  await expect(page.getByRole('heading', { name: "The login didn't finish" })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Messages' }).getByRole('alert')).toBeVisible();

  await page.getByRole('button', { name: 'Try Again' }).click();
  await page.getByRole('link', { name: /^newcomer/i }).click();
  await expect(page).toHaveURL('/pokebot/choose');
});

test('two tabs renew an expired session together, and one logout ends both', async ({
  page,
  context,
  club,
  signIn,
}) => {
  await signIn('member');
  club.clock.set(new Date(club.context.clock.now().getTime() + 24 * 3600_000).toISOString());
  const other = await context.newPage();
  const renewed = context.waitForEvent('response', (it) => it.url().endsWith('/auth/refresh'));
  await Promise.all([page.goto('/zephyr/reservations'), other.goto('/zephyr/reservations')]);
  expect((await renewed).status()).toBe(200);
  for (const tab of [page, other]) {
    await expect(tab.getByRole('heading', { name: 'My Reservations', level: 1 })).toBeVisible();
  }

  await page.getByRole('button', { name: 'Account menu' }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/login');
  await expect(other.getByRole('heading', { name: 'Login Required' })).toBeVisible();
  expect((await context.request.get('/v1/user')).status()).toBe(401);
});
