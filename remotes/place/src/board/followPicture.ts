import { createStore, type Store } from '@guildhall/sdk/contract';
import type { Schemas } from '../api/api';
import { type Picture, painted } from '../picture/picture';

type Change = Schemas['PlaceChange'];

export interface Snapshot {
  picture: Picture;
  version: number;
}

export interface PictureSource {
  whole(): Promise<Snapshot>;
  /** Null when only the whole picture will do. */
  changesAfter(version: number): Promise<Change[] | null>;
}

interface Following {
  snapshot?: Snapshot;
  /** Why the last try to catch up failed. */
  error: unknown;
  isFetching: boolean;
}

interface PictureFollower extends Store<Following> {
  receive(change: Change): void;
  catchUp(): Promise<void>;
}

/** Keeps a picture in step: it paints changes in the order of their versions, and fills any gap. */
export function followPicture(source: PictureSource): PictureFollower {
  /** Kept until a fetch has ended, since its answer may be older than they are. */
  const heard = new Map<number, Change>();
  const state = createStore<Following>({ error: null, isFetching: false });
  let fetching: Promise<void> | undefined;
  let isBehind = false;

  function set(change: Partial<Following>): void {
    state.set({ ...state.get(), ...change });
  }

  function advance(from: Snapshot): void {
    const changes: Change[] = [];
    for (let next = heard.get(from.version + 1); next; next = heard.get(next.version + 1)) {
      changes.push(next);
    }
    const pixels = changes.flatMap((change) => change.pixels);
    const picture = pixels.length > 0 ? painted(from.picture, pixels) : from.picture;
    set({ snapshot: { picture, version: from.version + changes.length } });
  }

  async function fetchMissing(): Promise<void> {
    const { snapshot } = state.get();
    const changes = snapshot && (await source.changesAfter(snapshot.version));
    for (const change of changes ?? []) heard.set(change.version, change);
    // Live changes may have moved the picture on meanwhile.
    advance((changes && state.get().snapshot) || (await source.whole()));
  }

  function hasGap(): boolean {
    return [...heard.keys()].some((version) => version > (state.get().snapshot?.version ?? 0));
  }

  async function fetchUntilCurrent(): Promise<void> {
    set({ isFetching: true });
    let error: unknown = null;
    try {
      do {
        isBehind = false;
        heard.clear();
        await fetchMissing();
      } while (isBehind || hasGap());
    } catch (failure) {
      error = failure;
    }
    heard.clear();
    fetching = undefined;
    set({ error, isFetching: false });
  }

  function catchUp(): Promise<void> {
    isBehind = true;
    fetching ??= fetchUntilCurrent();
    return fetching;
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    receive(change) {
      heard.set(change.version, change);
      const { snapshot } = state.get();
      if (snapshot) advance(snapshot);
      if (fetching) return;
      if (hasGap()) catchUp();
      else heard.clear();
    },
    catchUp,
  };
}
