import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';
import { addEvent, joinEvent } from '../zephyr/support/arrange';

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const account = (page: Page, name: string) =>
  page.getByRole('link', { name: new RegExp(`^${name}`, 'i') });

test.describe('no dead ends', { tag: '@slow' }, () => {
  test('an odd address gets a page with a way on', async ({ page }) => {
    await page.goto('/Zephyr/Events?a=B');
    await expect(title(page)).toHaveText('Zephyr Events');
    await expect(page).toHaveURL('/zephyr/events?a=B');

    for (const path of ['/user/j.doe', '/100%', '/zephyr/events/100%']) {
      await page.goto(path);
      await expect(title(page)).toBeVisible();
      await page.locator('a[href="/"]').last().click();
      await expect(title(page)).toHaveText(/^Welcome/);
    }

    // A static host answers every address with the shell, which then meets the same ones.
    await page.evaluate(() => {
      history.pushState(null, '', '/100%');
      dispatchEvent(new PopStateEvent('popstate'));
    });
    await expect(title(page)).toHaveText('404');
  });

  test('an admin who is signed out can sign in from Access Denied', async ({ page }) => {
    await page.goto('/admin');
    await expect(title(page)).toHaveText('Access Denied');
    await page.getByRole('main').getByRole('link', { name: 'Login' }).click();
    await page.getByRole('button', { name: 'Login with Discord' }).click();
    await account(page, 'admin').click();
    await expect(title(page)).toHaveText('Admin Dashboard');
  });

  test('Back after a refused login leads to the page before, which still works', async ({
    page,
  }) => {
    const cancel = page.getByRole('link', { name: 'Cancel' });
    await page.goto('/login?redirect=/privacy');
    await page.getByRole('button', { name: 'Login with Discord' }).click();
    for (const wayOn of ['Try Again', 'Go Home']) {
      await cancel.click();
      await page.getByText(wayOn).click();
      await expect(page).not.toHaveURL(/auth-success/);
      await page.goBack();
      await expect(cancel).toBeVisible();
    }
    await account(page, 'newcomer').click();
    await expect(title(page)).toHaveText('Privacy');
  });

  test('Try Again after reconnecting as someone else reconnects again', async ({
    page,
    signIn,
  }) => {
    const { user } = await signIn('member');
    await page.goto('/user/settings/discord');
    await page.getByRole('button', { name: 'Reconnect' }).click();
    for (let tries = 0; tries < 2; tries++) {
      await account(page, 'newcomer').click();
      await expect(page.getByText('That is another Discord account')).toBeVisible();
      await page.getByRole('button', { name: 'Try Again' }).click();
    }
    expect((await (await page.request.get('/v1/user')).json()).user.id).toBe(user.id);
  });

  test("View Complete Profile opens that person's profile", async ({ page, club, signIn }) => {
    const captain = await club.signIn('captain');
    await captain.post('/user/profile', { bio: 'Runs the Tuesday scrims.', name: 'Hidden' });
    const id = await addEvent(await club.signIn('board'));
    await joinEvent(captain, id);
    await signIn('member');
    await page.goto(`/zephyr/events/${id}`);
    await page.getByRole('button', { name: new RegExp(captain.user.username) }).click();
    await page.getByRole('link', { name: 'View Complete Profile' }).click();

    await expect(title(page)).toHaveText(captain.user.username);
    await expect(page.getByRole('main')).toContainText('Runs the Tuesday scrims.');
    await expect(page.getByRole('main')).toContainText('Equipment Tokens');
    await expect(page.getByRole('main')).not.toContainText('Hidden');
    await expectAccessible(page);

    for (const nobody of ['999999', 'j.doe']) {
      await page.goto(`/user/people/${nobody}`);
      await expect(title(page)).toHaveText('Nobody here');
    }
  });
});
