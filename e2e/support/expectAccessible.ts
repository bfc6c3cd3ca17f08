import { expect, type Page } from '@playwright/test';
import type { RunOptions } from 'axe-core';
import { axeViolations } from './axeViolations';
import { showTheme } from './showTheme';

const WCAG_22_AA: RunOptions = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};
const COLOUR_RULES: RunOptions = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Checks the page as it stands with axe, in both themes, and that nothing scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const theme = await showTheme(page, 'light');
  expect(await axeViolations(page, WCAG_22_AA)).toEqual([]);
  // Only colours differ between the themes.
  await showTheme(page, 'dark');
  expect(await axeViolations(page, COLOUR_RULES)).toEqual([]);
  await showTheme(page, theme);

  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, 'pixels of sideways scroll').toBeLessThanOrEqual(0);
}
