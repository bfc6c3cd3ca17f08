import type { Session, User } from '@guildhall/sdk';
import { createStore, type Store } from '@guildhall/sdk/contract';
import { isVisible } from '../browser/presence';
import { storedValue } from '../browser/storedValue';
import { MINUTE } from '../browser/timing';

const CACHE_LIFETIME = 30 * MINUTE;
const CHECK_INTERVAL = 5 * MINUTE;
const FRESH_FOR = MINUTE;

export interface SessionStore extends Store<Session> {
  /** Asks the server who this is. It never rejects: an outage leaves the session as it was. */
  refresh(): Promise<void>;
  /** Resolves once no question to the server is open. */
  settled(): Promise<void>;
  /** Forgets the user, in every tab. */
  end(): void;
}

function sessionOf(user: User | null): Session {
  return user ? { status: 'signedIn', user } : { status: 'signedOut', user };
}

/** `inlined` is what the page said: a user, null for nobody, or undefined when it could not tell. */
export function createSession(
  inlined: User | null | undefined,
  fetchUser: () => Promise<User | null>,
): SessionStore {
  const cache = storedValue<{ user: User; savedAt: number }>('user');
  const store = createStore<Session>({ status: 'loading', user: null });
  let checkedAt = 0;
  // Counts questions and answers, so that a slow answer never replaces a later one.
  let revision = 0;
  let latest = Promise.resolve();

  function show(user: User | null): void {
    revision += 1;
    checkedAt = Date.now();
    const next = sessionOf(user);
    if (JSON.stringify(next) !== JSON.stringify(store.get())) store.set(next);
  }

  function accept(user: User | null): void {
    cache.write(user && { user, savedAt: Date.now() });
    show(user);
  }

  async function ask(): Promise<void> {
    const asked = ++revision;
    try {
      const user = await fetchUser();
      if (asked === revision) accept(user);
    } catch (error) {
      console.warn(error);
      const isUndecided = asked === revision && store.get().status === 'loading';
      if (isUndecided) store.set({ status: 'unreachable', user: null });
    }
  }

  async function settled(): Promise<void> {
    const awaited = latest;
    await awaited;
    if (awaited !== latest) await settled();
  }

  function refresh(): Promise<void> {
    latest = ask();
    return settled();
  }

  if (inlined === undefined) {
    const cached = cache.read();
    if (cached && Date.now() - cached.savedAt < CACHE_LIFETIME) show(cached.user);
    refresh();
  } else {
    accept(inlined);
  }

  // The other tab has just asked the server. Asking again would wake it in turn, for ever.
  cache.onChangeElsewhere(() => show(cache.read()?.user ?? null));
  window.addEventListener('online', refresh);
  setInterval(() => isVisible() && refresh(), CHECK_INTERVAL);
  document.addEventListener('visibilitychange', () => {
    if (isVisible() && Date.now() - checkedAt > FRESH_FOR) refresh();
  });

  return { get: store.get, subscribe: store.subscribe, refresh, settled, end: () => accept(null) };
}

/** Calls back when someone signs in or out, or starts or stops being an admin. */
export function onUserChange(session: Store<Session>, listener: () => void): void {
  const identify = () => `${session.get().user?.id} ${session.get().user?.isAdmin}`;
  let viewer = identify();
  session.subscribe(() => {
    if (identify() === viewer) return;
    viewer = identify();
    listener();
  });
}
