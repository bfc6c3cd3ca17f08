import type { Locator } from '@playwright/test';
import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { givePartner } from '../../server/src/features/pokebot/testing';
import { expect, test } from '../support/test';
import { addEquipment, addEvent } from './support/arrange';
import { button } from './support/controls';

const MOST_TABS = 40;

/** Gets to a control as someone without a pointer does, and checks that they can see where they are. */
async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await control.evaluate((element) => element.matches(':focus'))) break;
    await control.page().keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
}

async function press(control: Locator): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

test('a member logs in, joins, reserves, cancels and edits their profile by keyboard alone', {
  tag: '@slow',
}, async ({ club, page }) => {
  const board = await club.signIn('board');
  await addEquipment(board, 'PC Set', 6);
  const eventId = await addEvent(board);
  await givePartner(club.context, (await club.signIn(SAMPLE_ACCOUNTS.member)).user);
  const main = page.getByRole('main');
  const link = (name: string | RegExp) => page.getByRole('link', { name });

  await test.step('log in from a shared link, and join', async () => {
    await page.goto(`/zephyr/events/${eventId}`);
    await press(button(main, 'Join'));
    await press(link('Login to Join'));
    await press(button(main, 'Login with Discord'));
    await press(link(/^member/i));
    await expect(page).toHaveURL(`/zephyr/events/${eventId}`);
    await press(button(main, 'Join'));
    await expect(button(main, 'Leave')).toBeFocused();
  });

  await test.step('reserve a day from the calendar', async () => {
    await press(button(page, 'Zephyr'));
    await press(link('Reservations'));
    await press(link('New Reservation'));
    await press(button(main, 'Open Calendar'));
    await expect(page.locator('[data-day="2026-10-19"]')).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(button(main, 'Open Calendar')).toBeFocused();
    await press(button(main, 'Reserve'));
    await expect(button(page, 'Confirm Reservation')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/zephyr/reservations');
    await expect(main).toBeFocused();
  });

  await test.step('think better of cancelling it, then do so after all', async () => {
    const cancel = button(main, 'Cancel Tuesday 20 October');
    await press(cancel);
    await expect(button(page, 'Keep It')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(cancel).toBeFocused();
    await press(cancel);
    await press(button(page, 'Yes, Cancel It'));
    await expect(page.getByText('No reservations yet')).toBeVisible();
    await expect(main).toBeFocused();
  });

  await test.step('choose a nickname', async () => {
    await press(link('member, your account'));
    await press(link('Profile Settings'));
    await tabTo(page.getByLabel('Nickname'));
    await page.keyboard.type('Ace');
    await press(button(main, 'Save Changes'));
    await expect(link('Ace, your account')).toBeVisible();
  });
});
