import { matchRoute, type RegistryRelease } from '@guildhall/sdk/contract';

export interface ReleaseFile {
  url: string;
  integrity?: string;
}

export function entryOf({ baseUrl, entry }: RegistryRelease): ReleaseFile {
  return { url: baseUrl + entry.path, integrity: entry.integrity };
}

/** The entry, and the scripts and styles of the page at this path. */
export function releaseFiles(release: RegistryRelease, pathname = ''): ReleaseFile[] {
  const route = matchRoute(release.manifest.routes, pathname)?.route;
  const needed = (route && release.preload[route.path]) ?? [];
  const assets = release.assets
    .filter((_, index) => needed.includes(index))
    .map(({ path, integrity }) => ({ url: release.baseUrl + path, integrity }));
  return [entryOf(release), ...assets];
}

function hintFor({ url }: ReleaseFile): Element | null {
  return document.querySelector(`link[rel=preload][href="${CSS.escape(url)}"]`);
}

function isStylesheet({ url }: ReleaseFile): boolean {
  return url.endsWith('.css');
}

function request(tag: 'link' | 'script', file: ReleaseFile, attributes: object): HTMLElement {
  const checked = { crossOrigin: 'anonymous', integrity: file.integrity ?? '', ...attributes };
  return document.head.appendChild(Object.assign(document.createElement(tag), checked));
}

/** Without hints, the entry, the app and the page would each cost a round trip. */
export function addHint(file: ReleaseFile): void {
  if (hintFor(file)) return;
  const as = isStylesheet(file) ? 'style' : 'script';
  request('link', file, { rel: 'preload', as, href: file.url });
}

/**
 * A browser keeps a failed preload until something asks for that file, and would hand the failure
 * to a later Retry. So this asks now. A chunk that does arrive only registers its modules.
 */
export function spendHint(file: ReleaseFile): void {
  const hint = hintFor(file);
  if (!hint) return;
  const consumer = isStylesheet(file)
    ? request('link', file, { rel: 'stylesheet', href: file.url })
    : request('script', file, { src: file.url });
  consumer.remove();
  hint.remove();
}
