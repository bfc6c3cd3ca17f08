import { gzipSync } from 'node:zlib';
import type { Site } from './Site';

/** The kilobytes of JavaScript among these addresses, each file gzipped on its own. */
export async function weighScripts(site: Site, urls: string[]): Promise<number> {
  let bytes = 0;
  for (const url of urls.filter((each) => each.endsWith('.js'))) {
    const response = await fetch(site.club.url + url);
    bytes += gzipSync(await response.arrayBuffer(), { level: 9 }).length;
  }
  return bytes / 1000;
}
