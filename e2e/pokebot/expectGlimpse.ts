import { expect, type Page } from '@playwright/test';

/**
 * Passes if the action makes a match appear, however briefly. An assertion only looks now and then,
 * and on a busy machine would miss what lasts a second.
 */
export async function expectGlimpse(
  page: Page,
  selector: string,
  act: () => Promise<void>,
): Promise<void> {
  const sighting = await page.evaluateHandle((wanted) => {
    const state = { seen: false };
    new MutationObserver(() => {
      state.seen ||= document.querySelector(wanted) !== null;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return state;
  }, selector);
  await act();
  await expect
    .poll(() => sighting.evaluate(({ seen }) => seen), `a glimpse of ${selector}`)
    .toBe(true);
}
