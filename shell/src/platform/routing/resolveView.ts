import { withReturnPath } from '@guildhall/sdk';
import type { HostLocation, RegistryRemote } from '@guildhall/sdk/contract';
import { createElement, type ReactNode } from 'react';
import type { LoadedParcel } from '../remotes/createLoader';
import type { Guard } from './createGuard';
import { findRedirect, findRoute, mayOpen, type OwnedRoute, type Routing } from './routeTable';
import { withApi } from './withApi';

export type NoticeKind = 'notFound' | 'placeholder' | 'loginRequired' | 'accessDenied';

export type View = { title: string } & (
  | { kind: 'waiting' | 'unreachable' | NoticeKind }
  | { kind: 'page'; path: string; element: ReactNode }
  | ({ kind: 'remote'; remote: RegistryRemote } & LoadedParcel)
  | { kind: 'failure'; remote?: RegistryRemote }
);

export interface Redirect {
  kind: 'redirect';
  to: string;
}

const ADMIN_AREA = /^\/admin(\/|$)/i;
const NOT_FOUND: View = { kind: 'notFound', title: 'Page not found' };
const PLACEHOLDER: View = { kind: 'placeholder', title: 'Not available' };
const ACCESS_DENIED: View = { kind: 'accessDenied', title: 'Access Denied' };

async function loadView(route: OwnedRoute, pathname: string, routing: Routing): Promise<View> {
  const { title, path, remote, load } = route;
  try {
    if (remote && route.page) {
      const loaded = await routing.loader.load(remote, { module: './app', pathname });
      return { kind: 'remote', title, remote, ...loaded };
    }
    if (!load) return { kind: 'placeholder', title };
    const element = route.usesApi ? await withApi(load) : createElement(await load());
    return { kind: 'page', title, path, element };
  } catch (error) {
    console.warn(error);
    return { kind: 'failure', title, remote };
  }
}

/** Decides what an address shows to this user, and loads it. */
export async function resolveView(
  { pathname, search, hash }: HostLocation,
  routing: Routing,
  guard: Guard,
): Promise<View | Redirect> {
  const { status, user } = routing.session.get();
  // Others are not told of the admin remote, so the shell has to know where it lives.
  const isAdminArea = ADMIN_AREA.test(pathname);
  let route = findRoute(routing, pathname);
  const title = route?.title ?? 'Loading';

  const needsUser = isAdminArea || (route && route.access !== 'visitor');
  if (status === 'loading' && (needsUser || route?.guard || route?.guarded))
    return { kind: 'waiting', title };
  if (status === 'unreachable' && needsUser) return { kind: 'unreachable', title };
  if (isAdminArea && !user?.isAdmin) return ACCESS_DENIED;
  if (isAdminArea && !route) {
    await routing.registry.refresh();
    route = findRoute(routing, pathname);
  }

  if (!route) {
    const to = findRedirect(routing, pathname);
    if (to) return { kind: 'redirect', to: to + search + hash };
    const basePath = `/${pathname.split('/')[1]}`.toLowerCase();
    return routing.registry.get().unclaimed?.includes(basePath) ? PLACEHOLDER : NOT_FOUND;
  }
  // Phones capitalise what is typed. A remote only ever sees its routes as it spells them.
  if (!pathname.startsWith(route.address)) {
    return { kind: 'redirect', to: route.address + search + hash };
  }
  if (!mayOpen(route, user)) return user ? ACCESS_DENIED : { kind: 'loginRequired', title };

  // The page loads while the guard asks its question.
  const view = loadView(route, pathname, routing);
  const detour = await guard.detour(route);
  if (!detour) return view;
  return { kind: 'redirect', to: withReturnPath(detour, pathname + search + hash) };
}
