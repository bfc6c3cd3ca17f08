import {
  createStore,
  type HostLocation,
  type HostNavigator,
  type Store,
} from '@guildhall/sdk/contract';

/** A move that waits for the user's answer, because a form has unsaved changes. */
export interface LeaveRequest {
  message?: string;
  leave(): void;
  stay(): void;
}

export interface History extends Store<HostLocation> {
  navigator: HostNavigator;
  /** Replaces the address without asking, for moves that the user has no say in. */
  force(path: string): void;
  leaveRequest: Store<LeaveRequest | null>;
}

/** Kept in each history entry. The index tells how far a press of Back or Forward has moved. */
interface Entry {
  key: string;
  index: number;
  state: unknown;
}

function newEntry(index: number, state: unknown = null): Entry {
  return { key: Math.random().toString(36).slice(2), index, state };
}

/** The first page, and an entry made by a plain `#` link, have no state of ours yet. */
function currentEntry(indexIfNew: number): Entry {
  if (!history.state?.key) history.replaceState(newEntry(indexIfNew), '');
  return history.state;
}

function locationOf({ key, state }: Entry): HostLocation {
  const { pathname, search, hash } = location;
  return { pathname, search, hash, key, state };
}

/** The only code that touches the browser's history. */
export function createHistory(): History {
  let entry = currentEntry(0);
  const { get, subscribe, set } = createStore(locationOf(entry));
  const leaveRequest = createStore<LeaveRequest | null>(null);
  const blocks = new Set<{ message?: string }>();
  let approvedIndex: number | undefined;

  function arrive(next: Entry): void {
    entry = next;
    approvedIndex = undefined;
    leaveRequest.set(null);
    set(locationOf(next));
  }

  function isBlocked(path: string): boolean {
    return blocks.size > 0 && new URL(path, location.href).pathname !== get().pathname;
  }

  function ask(leave: () => void): void {
    const message = [...blocks].at(-1)?.message;
    leaveRequest.set({ message, leave, stay: () => leaveRequest.set(null) });
  }

  function write(method: 'pushState' | 'replaceState', path: string, state?: unknown): void {
    const next = newEntry(entry.index + (method === 'pushState' ? 1 : 0), state);
    history[method](next, '', path);
    arrive(next);
  }

  function move(method: 'pushState' | 'replaceState'): HostNavigator['push'] {
    return (path, state) => {
      if (isBlocked(path)) ask(() => write(method, path, state));
      else write(method, path, state);
    };
  }

  window.addEventListener('popstate', () => {
    const next = currentEntry(entry.index + 1);
    const distance = next.index - entry.index;
    if (next.key === entry.key) return;
    if (next.index === approvedIndex || !isBlocked(location.href)) return arrive(next);
    // The browser has moved already, so the move is undone until the user agrees to it.
    history.go(-distance);
    ask(() => {
      approvedIndex = next.index;
      history.go(distance);
    });
  });
  window.addEventListener('beforeunload', (event) => {
    if (blocks.size > 0) event.preventDefault();
  });

  const navigator: HostNavigator = {
    push: move('pushState'),
    replace: move('replaceState'),
    go: (delta) => history.go(delta),
    block(message) {
      const block = { message };
      blocks.add(block);
      return () => blocks.delete(block);
    },
  };
  return { get, subscribe, navigator, force: (path) => write('replaceState', path), leaveRequest };
}
