import type { Page } from '@playwright/test';
import { ROLES } from '../../server/src/app/demo/standIn/accounts';
import { publishChange } from '../../server/src/platform/live/publishChange';
import { expect, test } from '../support/test';
import { addEquipment } from '../zephyr/support/arrange';

const title = (page: Page) => page.getByRole('heading', { level: 1 });

test.describe('a tab that was left open', { tag: '@slow' }, () => {
  test("keeps the admin's pages after the session has aged", async ({ page, club, signIn }) => {
    const age = () =>
      club.clock.set(new Date(club.clock.now().getTime() + 31 * 60_000).toISOString());
    async function openAdminPanel(): Promise<void> {
      await page.getByRole('button', { name: 'Account menu' }).click();
      await page.getByRole('link', { name: 'Admin Panel' }).click();
      await expect(title(page)).toHaveText('Admin Dashboard');
    }
    await signIn('admin');
    const hasCaughtUp = page.waitForResponse('**/registry.json');
    await page.goto('/privacy');
    await hasCaughtUp;

    // The registry is asked for before anything else has renewed the session.
    await page.route(
      '**/registry.json',
      async (route) => {
        age();
        await route.continue();
      },
      { times: 1 },
    );
    const isRenewed = page.waitForResponse(
      async (response) =>
        response.url().endsWith('/registry.json') && (await response.json()).userId !== null,
    );
    await publishChange(club.context, 'releases');
    await isRenewed;
    await openAdminPanel();

    age();
    await page.goto('/privacy');
    await openAdminPanel();
  });

  test('shows Access Denied, and no error, once its role is gone', async ({ page, signIn }) => {
    const board = await signIn('board');
    await addEquipment(board, 'PC', 4);
    // The live stream would tell the tab first.
    await page.route('**/v1/live**', () => {});
    await page.goto('/zephyr/manage');
    await expect(page.getByRole('heading', { name: 'PC' })).toBeVisible();

    board.account.roleIds = [ROLES.member.id];
    await board.post('/user/sync-discord-roles');
    await page.getByRole('link', { name: 'Closures' }).click();
    await expect(title(page)).toHaveText('Access Denied');
    await expect(page.getByRole('region', { name: 'Messages' }).getByRole('alert')).toHaveCount(0);
  });

  test('follows a theme that was chosen on another device', async ({
    page,
    signIn,
    newBrowser,
  }) => {
    const { account } = await signIn('member');
    const laptop = await newBrowser();
    await signIn(account, { page: laptop });
    await laptop.goto('/');
    await page.goto('/');
    for (const theme of ['dark', 'light']) {
      await page.getByRole('button', { name: `Switch to the ${theme} theme` }).click();
      await expect(laptop.locator('html')).toHaveAttribute('data-theme', theme);
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    }
  });
});
