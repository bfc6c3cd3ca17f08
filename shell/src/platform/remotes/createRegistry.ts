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
  return { remotes: registry.remotes };
}

function inOrder({ remotes }: Registry): Registry {
  const LAST = Number.MAX_SAFE_INTEGER;
  return {
    remotes: remotes.toSorted((a, b) => (a.manifest.order ?? LAST) - (b.manifest.order ?? LAST)),
  };
}

export function createRegistry(initial: Registry, url: string): RegistryStore {
  const { get, subscribe, set } = createStore(inOrder(initial));
  let lastAsked = 0;

  async function refresh(): Promise<void> {
    const asked = ++lastAsked;
    try {
      const registry = inOrder(await fetchRegistry(url));
      const isNews = asked === lastAsked && JSON.stringify(registry) !== JSON.stringify(get());
      if (isNews) set(registry);
    } catch (error) {
      console.warn(error);
    }
  }

  return { get, subscribe, refresh };
}
