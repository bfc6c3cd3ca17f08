import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

test('a visitor looks around by keyboard, and keeps the theme they chose', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: /^Welcome to/ })).toBeVisible();
  await expect(page.getByText('Open App')).toHaveCount(3);
  await expectAccessible(page);

  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  const zephyr = page.getByRole('button', { name: 'Zephyr' });
  await zephyr.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(zephyr).toBeFocused();
  await expect(zephyr).toHaveAttribute('aria-expanded', 'false');
  for (const key of ['Enter', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveTitle(/^Zephyr Events · /);
  await expect(page.getByRole('main')).toBeFocused();

  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  // With the app's script emptied, only what runs before the first paint can set the theme.
  await page.route('**/assets/main.*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript' }),
  );
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.unrouteAll();

  await page.goto('/nowhere');
  await expect(page.getByText('The page you’re looking for doesn’t exist.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go Home' }).click();
  await expect(page).toHaveURL('/');

  await page.goto('/events/7');
  await expect(page).toHaveURL('/zephyr/events/7');
});

test('a half-filled form is not lost to a link, Back or a reload', async ({ page, signIn }) => {
  const member = await signIn('member');
  await page.goto('/');
  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await expect
    .poll(async () => (await member.get('/user/settings')).body)
    .toMatchObject({ theme: 'dark' });

  await page.getByRole('link', { name: 'Your Profile' }).click();
  await page.getByRole('link', { name: /Profile Settings/ }).click();
  const bio = page.getByRole('textbox', { name: /^Bio/ });
  await bio.fill('Half a sen');
  const question = page.getByRole('dialog', { name: 'Leave this page?' });

  await page.getByRole('link', { name: 'Place' }).click();
  await question.getByRole('button', { name: 'Stay' }).click();
  await page.evaluate(() => history.back());
  await question.getByRole('button', { name: 'Stay' }).click();
  await expect(page).toHaveURL('/user/settings/profile');

  const warned = page.waitForEvent('dialog');
  await page.evaluate(() => setTimeout(() => location.reload()));
  expect((await warned).type()).toBe('beforeunload');
  await (await warned).dismiss();
  await expect(bio).toHaveValue('Half a sen');

  await page.evaluate(() => history.back());
  await question.getByRole('button', { name: 'Leave' }).click();
  await expect(page.getByRole('heading', { name: 'Account Settings' })).toBeVisible();
  await expect(page).toHaveURL('/user');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the menu leads everywhere, and Back returns to the same spot', async ({ page, signIn }) => {
    await signIn('member');
    await page.goto('/');
    const card = page.getByRole('link', { name: /Pokebot.*Open App/ });
    await card.scrollIntoViewIfNeeded();
    const scrollY = () => page.evaluate(() => Math.round(window.scrollY));
    const spot = await scrollY();
    expect(spot).toBeGreaterThan(0);

    const menu = page.getByRole('dialog', { name: 'Menu' });
    await page.getByRole('button', { name: 'Open menu' }).tap();
    await expect(menu.getByRole('link', { name: 'Home' })).toBeVisible();
    await page.touchscreen.tap(10, 400);
    await expect(menu).toBeHidden();

    await page.getByRole('button', { name: 'Open menu' }).tap();
    await menu.getByText('Zephyr').tap();
    await expect(menu.getByRole('link', { name: /Admin Panel|Manage/ })).toHaveCount(0);
    await expectAccessible(page);
    await menu.getByRole('link', { name: 'Seat Planner' }).tap();
    await expect(page.getByRole('heading', { name: 'Page Blocked by Snorlax' })).toBeVisible();
    expect(await scrollY()).toBe(0);

    await page.goBack();
    await expect.poll(scrollY).toBe(spot);

    await page.setViewportSize({ width: 320, height: 568 });
    await expectAccessible(page);
    await page.goto('/place');
    await expect(page.getByRole('link', { name: 'Go Back' })).toHaveAttribute('href', '/');
    await expectAccessible(page);
  });
});
