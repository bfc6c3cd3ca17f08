import type { Page } from 'playwright';
import type { DeepLink } from './deepLinks';

declare global {
  interface Window {
    /** When the first frame with the awaited element had been painted. */
    shownAt: Promise<number>;
  }
}

/** Runs in the page, so that no message between Playwright and Chromium is part of a timing. */
export function watchFor(selector: string): void {
  window.shownAt = new Promise((resolve, reject) => {
    const failure = `${location.pathname} never showed ${selector}`;
    const deadline = setTimeout(() => reject(new Error(failure)), 60_000);
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      clearTimeout(deadline);
      requestAnimationFrame(() => {
        const afterPaint = new MessageChannel();
        afterPaint.port1.addEventListener('message', () => {
          afterPaint.port1.close();
          resolve(performance.now());
        });
        afterPaint.port1.start();
        afterPaint.port2.postMessage(null);
      });
    }).observe(document, { childList: true, subtree: true });
  });
}

/**
 * With Playwright attached, the first `new Error` in a file makes V8 parse all of that file again,
 * for the line numbers. React makes one as it loads, and a member's browser pays nothing for it.
 */
function keepNoStackTraces(): void {
  Reflect.deleteProperty(Error, 'stackTraceLimit');
}

/** Opens a link in a new tab, and resolves with the milliseconds until it showed its data. */
export async function timeShown(tab: Page, { path, data }: DeepLink): Promise<number> {
  await tab.addInitScript(keepNoStackTraces);
  await tab.addInitScript(watchFor, data);
  await tab.goto(path, { waitUntil: 'commit' });
  return tab.evaluate(() => window.shownAt);
}
