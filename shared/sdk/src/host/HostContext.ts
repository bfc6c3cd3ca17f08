import { type Atom, atom, useAtomValue } from 'jotai';
import { createContext, use, useMemo, useSyncExternalStore } from 'react';
import type { Host, HostLocation, Store, Theme } from '../contract';

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('No host: render this inside defineRemote, or with a test host.');
  return host;
}

function atomWithStore<Value>(store: Store<Value>): Atom<Value> {
  const mirror = atom(store.get());
  mirror.onMount = (set) => {
    set(store.get());
    return store.subscribe(() => set(store.get()));
  };
  return mirror;
}

/** Follows one of the host's stores. */
export function useStore<Value>(store: Store<Value>): Value {
  return useAtomValue(useMemo(() => atomWithStore(store), [store]));
}

/** The address of the page that is showing. It needs no router, and changes together with one. */
export function useHostLocation(): HostLocation {
  const { location } = useHost();
  return useSyncExternalStore(location.subscribe, location.get);
}

export function useTheme(): Theme {
  return useStore(useHost().theme);
}
