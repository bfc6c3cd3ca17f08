import { type Atom, atom, useAtomValue } from 'jotai';
import { useMemo } from 'react';
import type { Store } from '../contract';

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
