import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function violations(axe: AxeBuilder): Promise<string[]> {
  // The default mode opens a second page for every scan, to support frames that we do not have.
  const results = await axe.setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}

async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) < 2000);
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
}

/** Checks the page as it stands with axe, in both themes, and that nothing scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const theme = await page.locator('html').getAttribute('data-theme');
  const showTheme = async (name: string | null): Promise<void> => {
    await page.evaluate((value) => {
      document.documentElement.dataset.theme = value ?? 'system';
    }, name);
    await settle(page);
  };

  await showTheme('light');
  expect(await violations(new AxeBuilder({ page }).withTags(WCAG_22_AA))).toEqual([]);
  // Only colours differ between the themes.
  await showTheme('dark');
  const colourRules = ['color-contrast', 'link-in-text-block'];
  expect(await violations(new AxeBuilder({ page }).withRules(colourRules))).toEqual([]);
  await showTheme(theme);

  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, 'pixels of sideways scroll').toBeLessThanOrEqual(0);
}
