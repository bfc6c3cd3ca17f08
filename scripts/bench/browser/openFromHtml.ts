import type { Page } from 'playwright';
import type { DeepLink } from './deepLinks';
import type { Site } from './Site';

const NAMED =
  /<(?:script|link rel="(?:preload|modulepreload|stylesheet)")[^>]* (?:src|href)="([^"]+)"/g;

/** The scripts, styles, font and calls that a page's HTML sets downloading. */
export function namedIn(html: string): string[] {
  return Array.from(html.matchAll(NAMED), ([, url = '']) => url.replaceAll('&#38;', '&'));
}

/**
 * Opens a link while only the HTML and what that names are answered. A page that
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
  const withheld: string[] = [];
  const isWithheld = ({ pathname, search }: URL): boolean =>
    ![link.path, ...named].includes(pathname + search) && !isFree(pathname);
  // Held in the browser, where a request that waits does not take up a connection.
  await tab.route(isWithheld, (route) => void withheld.push(route.request().url()));
  site.traffic.take();

  try {
    await tab.goto(link.path, { waitUntil: 'commit' });
    await tab.locator(link.data).first().waitFor({ timeout: 30_000 });
  } catch (cause) {
    throw new Error(`${link.path} did not show without ${withheld.join(', ')}`, { cause });
  }
  const asked = site.traffic.take().filter((url) => named.includes(url) && !isFree(url));
  const twice = asked.filter((url, index) => asked.indexOf(url) < index);
  if (twice.length > 0) throw new Error(`${link.path} asked twice for ${twice.join(', ')}`);
  return named;
}
