import {
  createStore,
  declaredSlots,
  type Host,
  type Registry,
  type RegistryRemote,
  type SlotRequest,
  type Store,
} from '@guildhall/sdk/contract';

export interface Fill {
  remote: RegistryRemote;
  module: string;
}

/** A slot on the page. Its fills are chosen as it opens, so a new release takes none away. */
export interface SlotOnPage extends SlotRequest {
  id: number;
  fills: Fill[];
}

export interface SlotsStore {
  forHost: Host['slots'];
  onPage: Store<SlotOnPage[]>;
}

export function createSlots(registry: Store<Registry>): SlotsStore {
  const onPage = createStore<SlotOnPage[]>([]);
  const declared = () => declaredSlots(registry.get().remotes.map(({ manifest }) => manifest));
  let lastId = 0;

  function fillsOf(name: string): Fill[] {
    const fills = registry.get().remotes.flatMap((remote) => {
      const module = remote.manifest.slots?.[name];
      return module ? [{ remote, module }] : [];
    });
    return declared().get(name)?.fills === 'many' ? fills : fills.slice(0, 1);
  }

  const filledNames = () => [...declared().keys()].filter((name) => fillsOf(name).length > 0);
  const { get, subscribe, set } = createStore(filledNames());
  registry.subscribe(() => set(filledNames()));

  const open: Host['slots']['open'] = (request) => {
    const id = ++lastId;
    const names = Object.keys(declared().get(request.name)?.props ?? {});
    const declaredOf = (props: object) =>
      Object.fromEntries(Object.entries(props).filter(([name]) => names.includes(name)));

    const fills = fillsOf(request.name);
    onPage.set([...onPage.get(), { ...request, id, fills, props: declaredOf(request.props) }]);
    return {
      update(props) {
        const changed = { props: declaredOf(props) };
        onPage.set(onPage.get().map((slot) => (slot.id === id ? { ...slot, ...changed } : slot)));
      },
      close: () => onPage.set(onPage.get().filter((slot) => slot.id !== id)),
    };
  };

  return { forHost: { get, subscribe, open }, onPage };
}
