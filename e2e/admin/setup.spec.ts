import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

const LOGO = {
  name: 'logo.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="m5 0 4.5 2.5v5L5 10 .5 7.5v-5z" fill="#1f6feb"/><path d="m5 2 2.5 5h-5z" fill="#fff"/></svg>',
  ),
};
const BLUE = 'rgb(31, 111, 235)';

test("a new admin makes it their club's, and a member's open tab follows", async ({
  page,
  signIn,
  newBrowser,
}) => {
  await signIn('admin');
  const tab = await newBrowser();
  const member = await signIn('member', { page: tab, partner: false });
  await tab.goto('/zephyr/events');
  await expect(tab).toHaveURL(/pokebot\/choose/);

  await page.goto('/');
  await page.getByRole('link', { name: 'Open Checklist' }).click();
  await page.getByRole('link', { name: 'Upload your logo' }).click();
  await page.getByLabel('Logo').setInputFiles(LOGO);
  await page.getByLabel('Brand colour').fill('blue');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByLabel('Brand colour')).toHaveAccessibleDescription(/must be a hex code/);
  await page.getByRole('button', { name: 'Blue' }).click();
  await page.getByLabel('Welcome text').fill('Friday is game night.');
  const preview = page.getByRole('img', { name: 'Preview of the light theme' });
  await expect(preview.locator('button')).toHaveCSS('background-color', BLUE);
  await expect(preview).toContainText('Friday is game night.');
  await page.getByRole('switch', { name: 'Pokebot' }).uncheck();
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Club settings saved')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save Changes' })).toBeHidden();

  await expect(tab).toHaveTitle(/Not available/);
  await tab.locator('header a[href="/"]').click();
  await expect(tab.getByText('Friday is game night.')).toBeVisible();
  await expect(tab.locator('header img').first()).toHaveAttribute('src', /media\/pictures/);
  await expect(tab.locator('body')).not.toContainText(/pok[eé]/i);
  await expect(tab.getByRole('link', { name: 'Your Profile' })).toHaveCSS('background-color', BLUE);

  await page.getByRole('link', { name: 'Set-up Checklist' }).click();
  const steps = page.getByRole('list', { name: 'Steps' });
  await expect(steps.getByText('Done', { exact: true })).toHaveCount(4);
  await steps.getByRole('button', { name: /Skip.*Add your links/ }).click();
  await expect(steps.getByText('Skipped.')).toBeVisible();
  await expectAccessible(page);

  await steps.getByRole('link', { name: 'Add a second admin' }).click();
  await page.getByLabel('Find a person').fill(member.user.username);
  await page.getByRole('button', { name: /Make Admin.*member/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Make Admin' }).click();
  await expect(page.getByText('Already an admin.')).toBeVisible();
  await tab.getByRole('link', { name: 'Open Checklist' }).click();
  await page.getByRole('button', { name: /Remove.*member/ }).click();
  await page.getByRole('button', { name: 'Remove Admin' }).click();
  await expect(tab).toHaveTitle(/Access Denied/);
});

test('without the partner step, only the games ask for one', { tag: '@slow' }, async ({
  page,
  club,
  signIn,
}) => {
  const admin = await club.signIn('admin');
  await admin.patch('/admin/settings', { require_partner: false, brand_color: '#ffff00' });
  await signIn('member', { partner: false });

  await page.goto('/zephyr/reservations');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Reservations');
  await expectAccessible(page);
  await page.goto('/user');
  await expect(page).toHaveTitle(/Profile/);
  await page.goto('/pokebot/wordle');
  await expect(page).toHaveURL(/pokebot\/choose/);
});
