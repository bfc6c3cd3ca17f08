import type { Host } from '@guildhall/sdk';
import { createStore, type Registry, type Store } from '@guildhall/sdk/contract';

export interface RegistryStore extends Store<Registry> {
  /** What is mounted stays as it is: a new release is taken at the next move to another page. */
  refresh(): Promise<void>;
}

export async function fetchRegistry(url: string): Promise<Registry> {
  const response = await fetch(url, { cache: 'no-store' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const registry: Partial<Registry> | null = await response.json().catch(() => null);
  if (!Array.isArray(registry?.remotes)) throw new Error(`${url} is not a list of remotes.`);
  return { ...registry, remotes: registry.remotes };
}

function inOrder({ remotes, unclaimed }: Registry): Registry {
  const LAST = Number.MAX_SAFE_INTEGER;
  return {
    unclaimed,
    remotes: remotes.toSorted((a, b) => (a.manifest.order ?? LAST) - (b.manifest.order ?? LAST)),
  };
}

export function createRegistry(
  initial: Registry,
  url: string,
  session: Host['session'],
): RegistryStore {
  const { get, subscribe, set } = createStore(inOrder(initial));
  let latest: Promise<Registry | undefined> | undefined;

  function isForViewer({ userId }: Registry): boolean {
    return userId === undefined || userId === (session.get().user?.id ?? null);
  }

  // With a session that needs renewing the server sees a visitor, and leaves the user's remotes out.
  async function ask(): Promise<Registry | undefined> {
    const first = await fetchRegistry(url);
    if (isForViewer(first)) return first;
    await session.refresh();
    const second = await fetchRegistry(url);
    return isForViewer(second) ? second : undefined;
  }

  async function takeLatest(): Promise<void> {
    const awaited = latest;
    const answer = await awaited;
    if (awaited !== latest) return takeLatest();
    const registry = answer && inOrder(answer);
    if (registry && JSON.stringify(registry) !== JSON.stringify(get())) set(registry);
  }

  function refresh(): Promise<void> {
    latest = ask().catch((error) => void console.warn(error));
    return takeLatest();
  }

  return { get, subscribe, refresh };
}
