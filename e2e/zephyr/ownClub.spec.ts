import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { addEquipment, reserve } from './support/arrange';
import { button } from './support/controls';

// Today is the Friday, so none of these days has a reason to be named.
const OLD_RULES = /monday|tuesday|wednesday|token|\b(4|28) days|pok[eé]|partner/i;

const LOGO = {
  name: 'logo.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#1f6feb"/></svg>',
  ),
};

test.use({ clubOptions: { now: '2026-10-23T12:00:00Z' } });

async function expectNoOldRules(page: Page): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-busy="true"], [class*="skeleton-"]')).toHaveCount(0);
  expect.soft(await page.locator('body').innerText()).not.toMatch(OLD_RULES);
}

async function setFridayEvenings(page: Page): Promise<void> {
  await page.goto('/zephyr/manage/rules');
  await button(page, 'Remove slot 3').click();
  const hours = [
    ['18:00', '20:30'],
    ['20:00', '22:00'],
  ] as const;
  const slot = (number: number) => page.getByRole('group', { name: `slot ${number}`, exact: true });
  for (const [index, [from, to]] of hours.entries()) {
    await slot(index + 1)
      .getByLabel('Day')
      .selectOption('Friday');
    await slot(index + 1)
      .getByLabel('From')
      .fill(from);
    await slot(index + 1)
      .getByLabel('To', { exact: true })
      .fill(to);
  }
  await expect(slot(2)).toContainText('Friday 20:00–22:00 overlaps Friday 18:00–20:30');
  await slot(1).getByLabel('To', { exact: true }).fill('20:00');
  await page.getByLabel('Days ahead', { exact: true }).fill('7');
  await page.getByLabel('Days ahead for captains').fill('14');
  await page.getByRole('switch', { name: 'Team reservations cost tokens' }).uncheck();
  await page.getByRole('switch', { name: 'Release reservations' }).check();

  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('We train on Friday (18:00–20:00, 20:00–22:00).');
  await expect(preview).toContainText(/1 reservation no longer fits.*no training on Mondays/);
  await expectAccessible(page);
  await button(page, 'Save Changes').click();
  await expect(preview).toContainText('In force');
}

async function setLookAndApps(page: Page): Promise<void> {
  await page.goto('/admin/settings');
  await page.getByLabel('Logo').setInputFiles(LOGO);
  await page.getByLabel('Brand colour').fill('#1f6feb');
  await page.getByRole('switch', { name: 'Pokebot' }).uncheck();
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Club settings saved')).toBeVisible();
}

test('a new club makes it its own, and a member books, checks in and meets none of the old rules', async ({
  club,
  page,
  signIn,
  newBrowser,
}) => {
  const board = await signIn('board');
  const early = await reserve(board, await addEquipment(board, 'PC Set', 6), '2026-10-26');
  await setFridayEvenings(page);
  await board.delete(`/zephyr/reservations/${early}`);
  await page.getByRole('link', { name: 'Check-in' }).click();
  await expect(
    page.getByRole('img', { name: `QR code of ${club.url}/zephyr/check-in` }),
  ).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveCount(0);
  await expect(page.getByText('Scan to check in')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  const adminPage = await newBrowser();
  await signIn('admin', { page: adminPage });
  await setLookAndApps(adminPage);

  const phone = await newBrowser(PHONE);
  await signIn('member', { page: phone, partner: false });
  await phone.goto('/zephyr');
  await expectNoOldRules(phone);
  await expect(phone.locator('header img').first()).toHaveAttribute('src', /media\/pictures/);
  await phone.getByRole('link', { name: /^Today/ }).click();
  await phone.getByRole('radio', { name: '20:00–22:00' }).check();
  await expectNoOldRules(phone);
  await expectAccessible(phone);
  await expect(button(phone, 'Reserve')).toHaveCSS('background-color', 'rgb(31, 111, 235)');
  await button(phone, 'Reserve').click();
  await expect(phone.getByRole('dialog')).toContainText('Friday 23 October, 20:00–22:00');
  await expectNoOldRules(phone);
  await button(phone, 'Confirm Reservation').click();
  await expect(phone.getByText('Check in between 19:30 and 20:15')).toBeVisible();
  await button(phone, 'Reservation Guide').click();
  await expect(phone.getByRole('dialog')).toContainText('Check in within 15 minutes');
  await expectNoOldRules(phone);

  club.clock.set('2026-10-23T17:55Z');
  await phone.goto('/zephyr/check-in');
  await expect(phone.getByText('Check in before 20:15')).toBeVisible();
  await phone.getByRole('button', { name: /^Check In/ }).click();
  await expect(phone.getByText('You are all set.')).toBeVisible();
  await expectAccessible(phone);

  club.clock.set('2026-10-23T18:30Z');
  await phone.goto('/zephyr/reservations/schedule');
  await expect(phone.getByRole('group', { name: '20:00–22:00' })).toContainText(
    /5 left.*Checked in/,
  );
  await expectNoOldRules(phone);
  for (const path of ['/', '/zephyr/reservations', '/user', '/user/notifications']) {
    await phone.goto(path);
    await expectNoOldRules(phone);
  }

  const captain = await signIn('captain', { page, partner: false });
  for (const path of ['/zephyr', '/user', '/zephyr/reservations']) {
    await page.goto(path);
    await expectNoOldRules(page);
  }
  await captain.post('/zephyr/teams', { name: 'Reds', member_ids: [] });
  await page.goto('/zephyr/teams');
  await page.getByRole('list', { name: 'Roster' }).getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText('Member since');
  await expect(page.getByRole('dialog')).not.toContainText(OLD_RULES);
});
