import type { Page } from 'playwright';
import type { DeepLink } from './deepLinks';
import type { Site } from './Site';

const NAMED = /<(?:script|link rel="(?:preload|stylesheet)")[^>]* (?:src|href)="([^"]+)"/g;

export interface Opened {
  /** The scripts, styles, font and calls that the HTML names. */
  named: string[];
  /** Every request that had reached the server when the page showed, answered or not. */
  asked: string[];
}

/**
 * Opens a link while the server answers only the HTML and what that names. A page that needs
 * anything more never shows, so what it costs is known without any timing.
 */
export async function openFromHtml(site: Site, tab: Page, link: DeepLink): Promise<Opened> {
  const html = await (await tab.request.get(link.path)).text();
  const named = Array.from(html.matchAll(NAMED), ([, url = '']) => url.replaceAll('&#38;', '&'));
  site.traffic.take();
  site.traffic.answerOnly((url) => url === link.path || named.includes(url));
  await tab.goto(link.path, { waitUntil: 'commit' });
  await tab.locator(link.data).first().waitFor({ timeout: 20_000 });
  const asked = site.traffic.take();
  site.traffic.answerAll();
  return { named, asked };
}
