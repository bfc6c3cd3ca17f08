import type { Page } from 'playwright';
import type { DeepLink } from './deepLinks';
import type { Site } from './Site';

const NAMED = /<(?:script|link rel="(?:preload|stylesheet)")[^>]* (?:src|href)="([^"]+)"/g;

/** The scripts, styles, font and calls that a page's HTML sets downloading. */
export function namedIn(html: string): string[] {
  return Array.from(html.matchAll(NAMED), ([, url = '']) => url.replaceAll('&#38;', '&'));
}

/**
 * Opens a link while the server answers only the HTML and, once each, what that names. A page that
 * needs anything more never shows, so the list that this resolves with is its whole cost.
 * Requests that `isFree` accepts are answered as well.
 */
export async function openFromHtml(
  site: Site,
  tab: Page,
  link: DeepLink,
  isFree: (url: string) => boolean = () => false,
): Promise<string[]> {
  const named = namedIn(await (await tab.request.get(link.path)).text());
  const unanswered = new Set([link.path, ...named]);
  const withheld: string[] = [];
  site.traffic.answerOnly((url) => {
    const isExpected = unanswered.delete(url) || isFree(url);
    if (!isExpected) withheld.push(url);
    return isExpected;
  });

  try {
    await tab.goto(link.path, { waitUntil: 'commit' });
    await tab.locator(link.data).first().waitFor({ timeout: 30_000 });
  } catch (cause) {
    throw new Error(`${link.path} did not show without ${withheld.join(', ')}`, { cause });
  } finally {
    site.traffic.answerAll();
  }
  const twice = withheld.filter((url) => named.includes(url));
  if (twice.length > 0) throw new Error(`${link.path} asked twice for ${twice.join(', ')}`);
  return named;
}
