import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

test("anyone but the admin gets Access Denied, and none of the admin remote's files", async ({
  page,
  signIn,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(new URL(request.url()).pathname));
  const denial = page.getByText('You do not have permission to access this page.');

  await page.goto('/admin');
  await expect(denial).toBeVisible();

  const board = await signIn('board');
  for (const path of ['/admin', '/admin/audit']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'Access Denied' })).toBeVisible();
    await expect(denial).toBeVisible();
  }
  await expectAccessible(page);
  await expect(page.locator('a[href="/admin"]')).toHaveCount(0);
  expect((await board.get('/admin/users')).status).toBe(403);
  expect(requested.filter((path) => /^\/(remotes|v1)\/admin/.test(path))).toEqual([]);

  // The admin's browser does ask at that address, so the check above could have failed.
  await page.context().clearCookies();
  await signIn('admin');
  const adminFile = page.waitForRequest(/\/remotes\/admin\//);
  await page.goto('/admin');
  await adminFile;
  await expect(page.getByRole('heading', { name: 'Admin Dashboard' })).toBeVisible();
});
