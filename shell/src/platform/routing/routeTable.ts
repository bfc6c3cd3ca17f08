import { refuseAccess } from '@guildhall/rules/common/access';
import type { Club, User } from '@guildhall/sdk';
import {
  fillPath,
  type GuardedRoute,
  matchRoute,
  type RegistryRemote,
  type RouteManifest,
  type Store,
} from '@guildhall/sdk/contract';
import type { ComponentType } from 'react';
import type { Loader } from '../remotes/createLoader';
import type { RegistryStore } from '../remotes/createRegistry';
import type { SessionStore } from '../session/createSession';

/** One of the shell's own pages, described like a remote's. */
export interface ShellRoute extends GuardedRoute {
  load?(): Promise<ComponentType>;
  /** The page has query hooks, and is loaded together with `ApiScope`. */
  usesApi?: boolean;
}

/** All that decides what an address shows. */
export interface Routing {
  shellRoutes: ShellRoute[];
  session: Pick<SessionStore, 'get' | 'subscribe'>;
  club: Store<Club>;
  registry: RegistryStore;
  loader: Loader;
}

export interface OwnedRoute extends ShellRoute {
  /** The path that it was found for, in the route's own letter case. */
  address: string;
  remote?: RegistryRemote;
}

export function isOffered(route: RouteManifest, club: Club): boolean {
  return !route.capability || club.capabilities.includes(route.capability);
}

export function mayOpen(route: RouteManifest, user: User | null): boolean {
  return !refuseAccess(route.access, user);
}

export function findRoute(routing: Routing, pathname: string): OwnedRoute | undefined {
  const remoteRoutes = routing.registry
    .get()
    .remotes.flatMap((remote) => remote.manifest.routes.map((route) => ({ ...route, remote })));
  // Remotes come first, so that one can claim a path where the shell has only a placeholder.
  const routes = [...remoteRoutes, ...routing.shellRoutes];
  const offered = routes.filter((route) => isOffered(route, routing.club.get()));
  const match = matchRoute(offered, pathname);
  return match && { ...match.route, address: fillPath(match.route.path, match.params) };
}

/** Where a remote sends an address that no page has. */
export function findRedirect(routing: Routing, pathname: string): string | undefined {
  const redirects = routing.registry
    .get()
    .remotes.flatMap(({ manifest }) => Object.entries(manifest.redirects ?? {}))
    .map(([path, to]) => ({ path, to }));
  const match = matchRoute(redirects, pathname);
  return match && fillPath(match.route.to, match.params);
}
