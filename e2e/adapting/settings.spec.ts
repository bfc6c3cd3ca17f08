import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support/test';
import { addEquipment, addEvent } from '../zephyr/support/arrange';
import { button, calendarDay } from '../zephyr/support/controls';

/** How far from the left a piece of an element's own text is drawn. */
function leftOf(element: Locator, piece: string): Promise<number> {
  return element.evaluate((parent, wanted) => {
    const node = [...parent.childNodes].find((child) => child.textContent?.includes(wanted));
    if (!node) throw new Error(`There is no "${wanted}"`);
    const start = node.textContent?.indexOf(wanted) ?? 0;
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, start + wanted.length);
    return range.getBoundingClientRect().left;
  }, piece);
}

function fillOf(element: Locator): Promise<string> {
  return element.evaluate(
    (it) => getComputedStyle(it).backgroundColor.match(/\d+, \d+, \d+/)?.[0] ?? '',
  );
}

async function expectDifferentFills(chosen: Locator, other: Locator): Promise<void> {
  await expect(async () => expect(await fillOf(chosen)).not.toBe(await fillOf(other))).toPass({
    timeout: 15_000,
  });
}

/** In the window, with nothing lying on top of it. */
async function expectInView(element: Locator): Promise<void> {
  await expect(element).toBeInViewport({ ratio: 0.5 });
  const isOnTop = await element.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(isOnTop, `${element} is not covered`).toBe(true);
}

async function focusEach(page: Page, fields: Locator, button: Locator): Promise<void> {
  const all = await fields.all();
  expect(all.length).toBeGreaterThan(2);
  for (const field of [...all, ...[...all].reverse()]) {
    await field.focus();
    await expectInView(page.locator(':focus'));
    await expectInView(button);
  }
}

test("people's text runs in its own direction, and turns nothing around it", async ({
  club,
  page,
  signIn,
}) => {
  const moderator = await club.signIn('moderator');
  const id = await addEvent(moderator, { title: 'Cup \u202eabc', description: 'ברוכים הבאים!' });
  const member = await signIn('member');
  await member.post('/user/profile', { nickname: 'קפטן' });

  await page.goto(`/zephyr/events/${id}`);
  const description = page.getByText('ברוכים הבאים!');
  expect(await leftOf(description, '!')).toBeLessThan(await leftOf(description, 'ברוכים'));

  await button(page, 'Join').click();
  const toast = page.getByText("You're going to");
  expect(await leftOf(toast, '!')).toBeGreaterThan(await leftOf(toast, 'a'));

  await page.goto('/zephyr');
  await expect(page.getByRole('main').getByText('קפטן').first()).toHaveJSProperty(
    'translate',
    false,
  );
});

test('forced colours show what is chosen, switched on and in focus', { tag: '@slow' }, async ({
  club,
  page,
  signIn,
}) => {
  await addEquipment(await club.signIn('board'), 'PC Set', 6);
  await signIn('admin');
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });

  await page.goto('/admin');
  const tabs = page.getByRole('main').getByRole('navigation').first();
  const current = tabs.locator('[aria-current]');
  await expectDifferentFills(current, tabs.locator('a:not([aria-current])').first());
  await current.focus();
  await expect(current).toHaveCSS('outline-style', 'solid');
  await expect(current).not.toHaveCSS(
    'outline-color',
    `rgb(${await fillOf(page.locator('html'))})`,
  );
  await expect(page.locator('[class*="badge-"]').first()).toHaveCSS('border-top-style', 'solid');

  await page.goto('/user/settings/profile');
  await page.getByRole('switch', { name: 'Show Name' }).check();
  await page.getByRole('switch', { name: 'Show Badges' }).uncheck();
  await expectDifferentFills(
    page.getByRole('switch', { name: 'Show Name' }),
    page.getByRole('switch', { name: 'Show Badges' }),
  );

  await signIn('member');
  await page.goto('/zephyr/reservations/new?date=2026-10-20');
  await expectDifferentFills(
    page.getByRole('button', { pressed: true }),
    page.getByRole('button', { pressed: false }).first(),
  );
  await button(page, 'Open Calendar').click();
  await expectDifferentFills(calendarDay(page, '2026-10-20'), calendarDay(page, '2026-10-19'));
  const open = await calendarDay(page, '2026-10-19').evaluate((day) => getComputedStyle(day).color);
  await expect(calendarDay(page, '2026-10-14')).not.toHaveCSS('color', open);
});

test('with the keyboard up, the field in focus and the button that saves it are in view', {
  tag: '@slow',
}, async ({ page, signIn }) => {
  const FIELDS = ':is(input, textarea, select):enabled:visible';
  await page.setViewportSize({ width: 390, height: 400 });
  await signIn('moderator');

  await page.goto('/zephyr/events');
  await button(page, 'Create Event').first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('Kart Cup');
  await focusEach(page, dialog.locator(FIELDS), dialog.locator('[type="submit"]'));
  await dialog.getByLabel('Title').clear();

  await page.goto('/user/settings/profile');
  await page.getByLabel('Bio').fill('Mostly karts.');
  await focusEach(page, page.getByRole('main').locator(FIELDS), button(page, 'Save Changes'));
});
