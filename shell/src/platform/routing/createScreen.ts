import { createStore, type HostLocation, type Store } from '@guildhall/sdk/contract';
import type { Guard } from './createGuard';
import type { History } from './createHistory';
import { resolveView, type View } from './resolveView';
import { findRoute, mayOpen, type Routing } from './routeTable';

export interface Screen {
  location: HostLocation;
  view: View;
  /** Whom it was resolved for. */
  userId?: number;
}

export interface ScreenStore extends Store<Screen> {
  /** The address of what is shown, which trails the browser's while the next page loads. */
  location: Store<HostLocation>;
  isLoading: Store<boolean>;
  firstShown: Promise<void>;
  retry(): void;
  /** The view threw. Another release of its remote takes over, if there is one. */
  crash(error: unknown): void;
}

/**
 * Follows the history. The guard runs and the registry is read when the page or the user changes,
 * and at no other time: so neither a step that falls due nor a new release takes away a half-filled form.
 */
export function createScreen(
  history: Pick<History, 'get' | 'subscribe' | 'force'>,
  routing: Routing,
  guard: Guard,
): ScreenStore {
  const { session, loader } = routing;
  const waiting: View = { kind: 'waiting', title: 'Loading' };
  const { get, subscribe, set } = createStore<Screen>({ location: history.get(), view: waiting });
  const isLoading = createStore(false);
  let latest = 0;

  async function resolve(): Promise<void> {
    const attempt = ++latest;
    const userId = session.get().user?.id;
    isLoading.set(true);
    const view = await resolveView(history.get(), routing, guard);
    if (attempt !== latest) return;
    if (view.kind === 'redirect') return history.force(view.to);
    set({ location: history.get(), view, userId });
    isLoading.set(false);
  }

  history.subscribe(() => {
    const location = history.get();
    const isSamePage = location.pathname === get().location.pathname;
    if (isSamePage && !isLoading.get() && get().view.kind !== 'failure')
      set({ ...get(), location });
    else resolve();
  });

  let viewer = session.get();
  session.subscribe(() => {
    const before = viewer;
    viewer = session.get();
    const isSameViewer = viewer.status === before.status && viewer.user?.id === before.user?.id;
    // A role that is gained may open what was closed, and one that is lost may close what is open.
    const route = findRoute(routing, history.get().pathname);
    // A former admin's registry may have lost the route before their session heard why.
    const isClosed = route
      ? !mayOpen(route, viewer.user)
      : before.user?.isAdmin && !viewer.user?.isAdmin;
    if (!isSameViewer || isClosed || get().view.kind === 'accessDenied') resolve();
  });

  // Where there is no page there is no form to lose, and an app that is off could save none.
  function followApps(): void {
    const { view } = get();
    const { unclaimed } = routing.registry.get();
    const isOff =
      'remote' in view && view.remote && unclaimed?.includes(view.remote.manifest.basePath);
    if (isOff || ['notFound', 'placeholder'].includes(view.kind)) resolve();
  }
  routing.registry.subscribe(followApps);
  routing.club.subscribe(followApps);

  window.addEventListener('online', () => get().view.kind === 'failure' && resolve());

  function crash(error: unknown): void {
    const { view } = get();
    const remote = view.kind === 'remote' ? view.remote : undefined;
    if (view.kind === 'remote')
      loader.fail({ release: view.release, module: './app', stage: 'crash', error });
    const hasFallback = remote && navigator.onLine && loader.isUsable(remote);
    set({ ...get(), view: hasFallback ? waiting : { kind: 'failure', title: view.title, remote } });
    if (hasFallback) resolve();
  }

  const firstShown = new Promise<void>((shown) => {
    subscribe(() => get().view.kind !== 'waiting' && shown());
  });
  resolve();

  const location = { get: () => get().location, subscribe };
  return { get, subscribe, location, isLoading, firstShown, retry: resolve, crash };
}
