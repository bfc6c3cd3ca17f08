import { expect, type Page } from '@playwright/test';

/** Presses a button, and then says yes to its question. */
export async function confirm(
  page: Page,
  button: string | RegExp,
  yes: string | RegExp,
): Promise<void> {
  await page.getByRole('button', { name: button }).click();
  const dialog = page.getByRole('dialog', { name: 'Are you sure?' });
  await dialog.getByRole('button', { name: yes }).click();
  await expect(dialog).toBeHidden();
}
