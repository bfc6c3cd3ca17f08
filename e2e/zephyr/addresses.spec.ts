import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

test('addresses that lead to nothing say so', async ({ page, signIn }) => {
  await signIn('member');

  await page.goto('/events/999');
  await expect(page).toHaveURL('/zephyr/events/999');
  await expect(page.getByRole('heading', { name: 'Event not found' })).toBeVisible();

  await page.goto('/zephyr/reservations/new?date=2026-02-30');
  await expect(page.getByText('The date in this link does not exist.')).toBeVisible();

  await page.goto('/zephyr/seatplanner');
  await expect(page.getByRole('heading', { name: 'Page Blocked by Snorlax' })).toBeVisible();
  await expectAccessible(page);
});
