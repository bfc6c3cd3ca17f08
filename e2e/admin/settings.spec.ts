import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

test('a settings change reaches the footer and the season, and the audit log finds it', async ({
  page,
  club,
  signIn,
}) => {
  await signIn('admin');
  const board = await club.signIn('board');
  await board.post('/zephyr/equipment', { name: 'Racing Wheel', amount: 2 });
  await page.goto('/admin/settings');

  const donation = page.getByLabel('Donation link');
  await donation.fill('javascript:alert(1)');
  await page.getByLabel('Made by').fill('The web committee');
  await page.getByLabel('Season name').fill('Autumn Cup');
  await page.getByLabel('End date').fill('2026-10-29');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(donation).toBeFocused();
  await expect(donation).toHaveAccessibleDescription(/starts with https:\/\//);
  await expectAccessible(page);

  await donation.fill('https://give.example/club');
  await donation.press('Enter');
  await expect(page.getByText('Club settings saved')).toBeVisible();

  const tabs = page.getByRole('navigation', { name: 'Admin pages' });
  await tabs.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('region', { name: 'Season Management' })).toContainText(
    'Autumn CupEnds 29 Oct 2026, in 10 days',
  );

  await tabs.getByRole('link', { name: 'Audit Log' }).click();
  await expect(page.getByText('2 entries')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Area').selectOption('Club settings');
  await expect(page.getByText('Racing Wheel')).toBeHidden();
  await expect(page.getByText('season name: Autumn Cup')).toBeVisible();
  await page.getByLabel('Done by').fill(board.account.username);
  await expect(page.getByText('Nothing matches these filters')).toBeVisible();
  await page.getByRole('button', { name: 'Clear Filters' }).click();
  await expect(page.getByText('Racing Wheel')).toBeVisible();

  await tabs.getByRole('link', { name: 'Releases' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Releases');

  await page.locator('header a[href="/"]').click();
  const footer = page.locator('footer');
  await expect(footer).toContainText('The web committee');
  await expect(footer.locator('a[href="https://give.example/club"]')).toBeVisible();
});
