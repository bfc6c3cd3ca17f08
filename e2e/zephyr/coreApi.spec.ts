import { test } from '../releases/support/staticTest';
import { expect } from '../support/test';
import { addEquipment, addEvent, closeDay } from './support/arrange';
import { button } from './support/controls';

// The fixture fails the test if a page sends the server anything beyond the core API.
test('every page works against a server with only the core API', { tag: '@slow' }, async ({
  page,
  signIn,
}) => {
  const board = await signIn('board');
  await addEquipment(board, 'PC Set', 6);
  await closeDay(board, '2026-10-21', 'Exams in the hall');
  const id = await addEvent(board, { capacity: 8 });

  await page.goto(`/zephyr/events/${id}`);
  await button(page, 'Join').click();
  await expect(page.getByText("You're in!")).toBeVisible();
  await expect(page.getByRole('link', { name: 'Add to calendar' })).toHaveCount(0);
  await button(page, 'Edit').click();
  await page.getByLabel('Location').fill('Room 2');
  await expect(page.getByLabel('Capacity')).toHaveCount(0);
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('article')).toContainText('Room 2');
  await button(page, 'Delete').click();
  await button(page, 'Delete Event').click();
  await expect(page.getByText('No Events Available')).toBeVisible();

  await page.goto('/zephyr');
  await expect(page.getByRole('link', { name: 'Wednesday' })).toContainText('Closed');
  await page.getByRole('link', { name: 'Tuesday' }).click();
  await button(page, 'Reserve').click();
  await page.getByRole('switch', { name: 'Team reservation' }).check();
  await button(page, 'Confirm Reservation').click();
  await expect(page.getByRole('region', { name: 'Your pass' })).toContainText('3 / 10');
  await expect(button(page, 'Token History')).toHaveCount(0);

  await page.getByRole('link', { name: 'Schedule', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Wednesday' })).toContainText(
    'No training on this date',
  );
  await button(page, `Cancel the reservation of ${board.user.username}`).click();
  await button(page, 'Yes, Cancel It').click();
  await expect(page.getByRole('region', { name: 'Tuesday' })).toContainText('6 left');
});
