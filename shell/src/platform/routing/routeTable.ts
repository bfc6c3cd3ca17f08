import { refuseAccess } from '@guildhall/rules/common/access';
import type { Club, User } from '@guildhall/sdk';
import {
  matchRoute,
  type RegistryRemote,
  type RouteManifest,
  type Store,
} from '@guildhall/sdk/contract';
import type { Loader } from '../remotes/createLoader';
import type { RegistryStore } from '../remotes/createRegistry';
import type { SessionStore } from '../session/createSession';
import type { SeasonCheck } from './createSeasonCheck';
import type { ShellRoute } from './shellRoute';

/** All that decides what an address shows. */
export interface Routing {
  shellRoutes: ShellRoute[];
  session: Pick<SessionStore, 'get' | 'subscribe'>;
  club: Store<Club>;
  registry: RegistryStore;
  season: SeasonCheck;
  loader: Loader;
}

export interface OwnedRoute extends ShellRoute {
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
  const routes = [...routing.shellRoutes, ...remoteRoutes];
  const offered = routes.filter((route) => isOffered(route, routing.club.get()));
  return matchRoute<OwnedRoute>(offered, pathname)?.route;
}
