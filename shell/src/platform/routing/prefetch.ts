import { findRoute, mayOpen, type Routing } from './routeTable';

function prefetch(routing: Routing, pathname: string): void {
  const route = findRoute(routing, pathname);
  if (!route?.page || !navigator.onLine || !mayOpen(route, routing.session.get().user)) return;
  if (route.remote) routing.loader.prefetch(route.remote, { module: './app', pathname });
  else route.load?.().catch(console.warn);
}

/** Loads a link's page as soon as a pointer or the focus comes to the link. */
export function prefetchOnIntent(routing: Routing): void {
  function onIntent({ target }: Event): void {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin === location.origin && link.pathname !== location.pathname) {
      prefetch(routing, link.pathname);
    }
  }
  document.addEventListener('pointerover', onIntent);
  document.addEventListener('focusin', onIntent);
}

/** Loads the first page that this user may open of each remote in the menu. */
export function prefetchRemotes(routing: Routing): void {
  if ('connection' in navigator && Object(navigator.connection).saveData) return;
  const { user } = routing.session.get();
  for (const { manifest } of routing.registry.get().remotes) {
    const first = manifest.navigation && manifest.routes.find((route) => mayOpen(route, user));
    if (first) prefetch(routing, first.path);
  }
}
