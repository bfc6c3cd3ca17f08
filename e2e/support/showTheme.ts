import type { Page } from '@playwright/test';

/** Switches the theme and waits for short animations to end. Resolves with the theme it replaced. */
export function showTheme(page: Page, theme: string): Promise<string> {
  return page.evaluate(async (wanted) => {
    const { dataset } = document.documentElement;
    const replaced = dataset.theme ?? 'system';
    dataset.theme = wanted;
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter(({ playState }) => playState === 'running')
      .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 2000);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    return replaced;
  }, theme);
}
