import { refuseAccess } from '@guildhall/rules/common/access';
import {
  preloadedCalls,
  type RegistryRemote,
  type RouteManifest,
  type RouteMatch,
  type ShellBuild,
} from '@guildhall/sdk/contract';
import { today } from '../../core/clock';
import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';
import { tag } from './html';

interface PageVisit {
  context: Context;
  url: URL;
  capabilities: string[];
  user: User | null | 'unknown';
}

/**
 * Starts a page's code and data downloading together with the shell's. Each tag's `crossorigin` and
 * `integrity` must be those of the real request, or the browser fetches the file a second time.
 */
export function preloadTags(
  visit: PageVisit,
  match: RouteMatch<RouteManifest>,
  shell: ShellBuild,
  remotes: RegistryRemote[],
): string[] {
  const { route } = match;
  if (visit.user !== 'unknown' && refuseAccess(route.access, visit.user)) return [];
  const owner = remotes.find((remote) => remote.manifest.routes.includes(route));
  const code = owner ? remoteTags(owner, route) : shellTags(shell, route);
  return [...code, ...callTags(visit, match, remotes)];
}

function codeTag(href: string, attributes?: Record<string, string | undefined>): string {
  const as = href.endsWith('.css') ? 'style' : 'script';
  return tag('link', { rel: 'preload', as, href, ...attributes });
}

function shellTags({ preload }: ShellBuild, route: RouteManifest): string[] {
  return (preload[route.path] ?? []).map((path) => codeTag(`/${path}`));
}

function remoteTags(remote: RegistryRemote, route: RouteManifest): string[] {
  if (!route.page) return [];
  const assets = (remote.preload[route.path] ?? []).flatMap((index) => remote.assets[index] ?? []);
  return [remote.entry, ...assets].map(({ path, integrity }) =>
    codeTag(remote.baseUrl + path, { crossorigin: 'anonymous', integrity }),
  );
}

function callTags(
  { context, url, user, capabilities }: PageVisit,
  match: RouteMatch<RouteManifest>,
  remotes: RegistryRemote[],
): string[] {
  // Until the session is refreshed, the answers would be those for a visitor.
  if (user === 'unknown') return [];
  const visit = {
    roles: user,
    capabilities,
    today: today(context),
    query: url.searchParams,
    remotes,
  };
  return preloadedCalls(match, visit).map((path) =>
    tag('link', {
      rel: 'preload',
      as: 'fetch',
      href: `/v1${path}`,
      crossorigin: 'use-credentials',
    }),
  );
}
