import { expect } from '@playwright/test';
import { test } from './builtStorybook';

test('a dialog gives the focus back to the button that opened it', async ({ canvas }) => {
  const { page } = canvas;
  await canvas.show('overlays-dialog--default');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Open' }).click();
  await expect(page.getByLabel('Title')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Open' })).toBeFocused();
});

test('a busy dialog outlasts repeated Escapes', async ({ canvas }) => {
  await canvas.show('overlays-confirmdialog--pending');
  for (let presses = 0; presses < 3; presses++) await canvas.page.keyboard.press('Escape');
  await expect(canvas.page.getByRole('dialog')).toBeVisible();
});

test('the calendar injects no stylesheet, which the CSP would refuse', async ({ canvas }) => {
  const { page } = canvas;
  const stylesBefore = await page.locator('style').count();
  await canvas.show('forms-calendar--default');
  await page.getByRole('button', { name: '22 October 2026' }).click();

  await expect(page.locator('style')).toHaveCount(stylesBefore);
  await expect(page.locator('style#react-aria-pressable-style')).toHaveCount(0);
});

test('the system theme follows the device', async ({ canvas }) => {
  const root = canvas.page.locator('html');
  await root.evaluate((html) => html.setAttribute('data-theme', 'system'));
  await canvas.page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveCSS('background-color', 'rgb(25, 24, 30)');
  await canvas.page.emulateMedia({ colorScheme: 'light' });
  await expect(root).toHaveCSS('background-color', 'rgb(255, 245, 226)');
});
