import { setRoundAnswer } from '../../server/src/features/pokebot/testing';
import { expect } from '../support/test';
import { addEquipment } from '../zephyr/support/arrange';
import { button } from '../zephyr/support/controls';
import { test } from './support/staticTest';

test('a moderator logs in, picks a partner, plans an event, joins it and logs out', {
  tag: '@slow',
}, async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Welcome to Static Club' })).toBeVisible();
  await page.getByRole('link', { name: 'Get Started' }).click();
  await page.getByRole('button', { name: /Discord/ }).click();
  await page.getByRole('link', { name: /^moderator/ }).click();

  await button(page, 'Confirm Partner').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Choose/ })
    .click();
  await expect(page).not.toHaveURL(/choose/);

  await page.goto('/zephyr/events');
  await button(page, 'Create Event').click();
  const form = page.getByRole('dialog', { name: 'Create Event' });
  await form.getByLabel('Title').fill('Ladder');
  await form.getByLabel('Description').fill('Climb it.');
  await form.getByLabel('Date', { exact: true }).fill('2026-10-23');
  await form.getByLabel('Location').fill('Room 2');
  await expect(form.getByLabel('Start time')).toHaveCount(0);
  await button(form, 'Create Event').click();
  const card = page.getByRole('article', { name: 'Ladder' });
  await button(card, 'Join').click();
  await expect(card).toContainText('1 attendee');
  await page.goto(`/zephyr/events/${await card.getAttribute('id')}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ladder');

  await page.goto('/user');
  await page
    .getByRole('main')
    .getByRole('button', { name: /Logout/ })
    .click();
  await expect(page).toHaveURL('/login');
});

test('a captain reserves, cancels, trains, plays and edits their profile', {
  tag: '@slow',
}, async ({ club, page, signIn }) => {
  await addEquipment(await club.signIn('board'), 'PC Set', 6);
  await setRoundAnswer(club.context, 'wordle', 'apple');
  await setRoundAnswer(club.context, 'footprint', 'Pikachu');
  await signIn('captain');

  await page.goto('/zephyr/reservations/new?date=2026-10-21');
  await button(page, 'Reserve').click();
  await button(page, 'Confirm Reservation').click();
  await button(page, 'Cancel Wednesday 21 October').click();
  await button(page, 'Yes, Cancel It').click();
  await expect(page.getByText('No reservations yet')).toBeVisible();

  await page.goto('/pokebot');
  await page.getByRole('button', { name: /^Train Speed/ }).click();
  await expect(page.getByRole('region', { name: 'Training' })).toContainText('2 training points');

  await page.goto('/pokebot/wordle');
  await expect(page.getByText('No guesses yet today!')).toBeVisible();
  await page.keyboard.type('panda\n');
  await expect(page.getByText("You've made your guess for today!")).toBeVisible();

  await page.goto('/pokebot/sentry-duty');
  await page.getByPlaceholder('Type your guess here!').fill('pikachu');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Result', exact: true })).toContainText('Pikachu');

  await page.goto('/user/settings/profile');
  await page.getByLabel('Bio').fill('Mid lane');
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Profile updated successfully!')).toBeVisible();

  await page.goto('/admin');
  await expect(page.getByRole('heading', { name: 'Access Denied' })).toBeVisible();
});

test.describe('in the demo club', () => {
  test.use({ clubOptions: { demo: true } });

  test('every other core page shows its data, and the additions are not there', {
    tag: '@slow',
  }, async ({ page, signIn }) => {
    await signIn('admin');
    const main = page.getByRole('main');
    const pages = {
      '/zephyr': /Open Game Night.*This Week's Schedule.*\d+ left/,
      '/zephyr/reservations/schedule': /PC Set/,
      '/zephyr/seatplanner': /Snorlax/,
      '/pokebot/leaderboard': /Rank 1.*XP/,
      '/pokebot/rescue-call': /left/,
      '/user/settings/appearance': /Pichu/,
      '/user/settings/discord': /Access Roles|No special roles/,
      '/user/notifications': /No devices registered.*Pokebot/,
      '/admin': /captain/,
      '/admin/releases': /404/,
    };
    for (const [path, text] of Object.entries(pages)) {
      await page.goto(path);
      await expect(main, path).toContainText(text);
      await expect(main.getByRole('button', { name: /Retry|Try again/i }), path).toHaveCount(0);
    }
  });
});
