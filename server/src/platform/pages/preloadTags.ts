// These start downloads together with the shell's. Each tag's `crossorigin` and `integrity` must be
// those of the real request, or the browser fetches the file a second time.
import type { RegistryRemote, RouteManifest, ShellBuild } from '@guildhall/sdk/contract';
import { tag } from './html';

export function codeTag(href: string, attributes?: Record<string, string | undefined>): string {
  const as = href.endsWith('.css') ? 'style' : 'script';
  return tag('link', { rel: 'preload', as, href, ...attributes });
}

/** The scripts and styles of a page of the shell or of a remote. */
export function codeTags(
  route: RouteManifest,
  shell: ShellBuild,
  remotes: RegistryRemote[],
): string[] {
  const remote = remotes.find(({ manifest }) => manifest.routes.includes(route));
  if (!remote) return (shell.preload[route.path] ?? []).map((path) => codeTag(`/${path}`));
  if (!route.page) return [];
  const assets = (remote.preload[route.path] ?? []).flatMap((index) => remote.assets[index] ?? []);
  return [remote.entry, ...assets].map(({ path, integrity }) =>
    codeTag(remote.baseUrl + path, { crossorigin: 'anonymous', integrity }),
  );
}

export function callTag(call: string): string {
  const href = `/v1${call}`;
  return tag('link', { rel: 'preload', as: 'fetch', href, crossorigin: 'use-credentials' });
}
