import type { Locator, Page } from '@playwright/test';
import { grantXp } from '../../server/src/features/pokebot/partner/grantXp';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { confirm } from './confirm';
import { expectGlimpse } from './expectGlimpse';

test.use(PHONE);

function offers(page: Page): Locator {
  return page.getByRole('region', { name: 'Partner options' }).locator('[aria-pressed]');
}

test('a newcomer rerolls, picks a partner and arrives where they were going', async ({
  page,
  signIn,
}) => {
  await signIn('newcomer', { partner: false });
  await page.goto('/pokebot/leaderboard');
  await expect(offers(page)).toHaveCount(3);
  const first = await offers(page).allTextContents();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Previous option' }).click();
  await expect(page.getByText('3 of 3')).toBeVisible();
  await confirm(page, /New Options/, 'Reroll');
  await expect(page.getByRole('button', { name: 'New Options Used' })).toBeDisabled();
  await expect(page.getByText('1 of 3')).toBeVisible();
  const second = await offers(page).allTextContents();
  expect(second).not.toEqual(first);

  await page.reload();
  await expect(offers(page)).toHaveText(second);
  await page.getByRole('button', { name: 'Next option' }).click();
  await confirm(page, 'Confirm Partner', `Choose ${second[1]}`);

  await expect(page).toHaveURL('/pokebot/leaderboard');
  await expect(page.getByRole('region', { name: 'Rankings' })).toContainText(`You${second[1]}`);
});

test('a member levels up, trains, names their partner and changes avatar', async ({
  page,
  signIn,
  club,
}) => {
  const member = await signIn('member');
  await grantXp(club.context, [member.user.id], 100);
  await page.goto('/pokebot');

  await expect(
    page.getByText('Buizel grew to level 6, and earned 1 training point.'),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Well done!' }).click();
  await expect(page.getByRole('img', { name: /^Stats chart/ })).toBeVisible();
  await expectAccessible(page);

  const training = page.getByRole('region', { name: 'Training' });
  const speed = training.getByRole('button', { name: /^Train Speed/ });
  await expectGlimpse(page, 'output > span', () => speed.click());
  await expect(speed).toContainText(/ [123] trained$/);
  for (const left of [3, 2, 1]) {
    await expect(training).toContainText(`${left} training point`);
    await expect(speed).toHaveAttribute('aria-busy', 'false');
    await speed.click();
  }
  await expect(speed).toBeDisabled();
  await expect(training).toContainText('No points left');

  await page.getByRole('button', { name: 'Nickname' }).click();
  await page.getByRole('textbox', { name: 'Nickname' }).fill('<b>');
  await expect(page.getByText(/A nickname can only contain/)).toBeVisible();
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Flöaty');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Flöaty' })).toBeVisible();

  await page.getByRole('button', { name: 'Change Avatar' }).click();
  await expect(page.getByRole('radio')).toHaveCount(12);
  await expect(page.getByRole('button', { name: 'Save' })).toBeDisabled();
  await page.getByRole('radio', { name: 'Avatar 7' }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('img', { name: 'Your avatar' })).toHaveAttribute('src', /\/7\.png$/);

  // The same picker, as a parcel in the shell's own page.
  await page.goto('/user');
  await page.getByRole('button', { name: /avatar/i }).click();
  await expect(page.getByRole('radio', { name: 'Avatar 7' })).toBeChecked();
  await page.getByRole('radio', { name: 'Avatar 12' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('main').locator('img[src$="/12.png"]')).toBeVisible();
});

test('one season a member keeps their partner, and the next they choose anew', async ({
  page,
  signIn,
  club,
}) => {
  const member = await signIn('member');
  const admin = await club.signIn('admin');
  await admin.post('/admin/season/finish');

  await page.goto('/pokebot');
  await expect(page.getByText('Update Available')).toBeVisible();
  await page.getByRole('link', { name: 'Update Now' }).click();
  await expect(page.getByRole('heading', { name: 'Season 2 Update' })).toBeVisible();
  await expectAccessible(page);
  await confirm(page, 'Keep Buizel', 'Keep My Partner');
  const toast = page
    .getByRole('status')
    .filter({ hasText: 'Pokemon kept successfully! Welcome to the new season.' });
  await expect(toast.last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('region', { name: 'Your partner' })).toContainText('Level 5');
  await expect(page.getByText('Update Available')).toBeHidden();

  await admin.post('/admin/season/finish?season=2');
  // XP that is earned before the update counts for the new season.
  await grantXp(club.context, [member.user.id], 100);
  await page.goto('/pokebot/wordle');
  await expect(page.getByRole('heading', { name: 'Season 3 Update' })).toBeVisible();
  await expect(page.getByText('Either way you start at level 6.')).toBeVisible();
  await confirm(page, 'Get New Options', 'Show New Options');
  await expect(
    page.getByRole('region', { name: 'Partner options' }).getByRole('heading'),
  ).toBeFocused();
  await confirm(page, 'Reroll 1 left', 'Reroll');
  await expect(page.getByRole('button', { name: 'Reroll Used' })).toBeDisabled();
  await offers(page).last().click();
  await confirm(page, `Choose ${await offers(page).last().textContent()}`, 'Start the Season');
  await expect(page.getByText('New pokemon chosen successfully!')).toBeVisible();
  await expect(page).toHaveURL('/pokebot/wordle');
});
