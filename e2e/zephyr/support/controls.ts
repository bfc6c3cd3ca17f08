import type { Locator, Page } from '@playwright/test';

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** A day in an open calendar. */
export function calendarDay(page: Page, day: string): Locator {
  return page.locator(`[data-day="${day}"]:not([data-outside-month])`);
}
