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
