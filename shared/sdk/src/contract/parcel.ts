import type { Host } from './host';

/** How long a remote's file may take before it counts as failed. */
export const LOAD_TIMEOUT_MS = 8000;

export interface ParcelProps<Slot = undefined> {
  host: Host;
  slot: Slot;
  /** The parcel calls this when it can no longer render. The shell then replaces it. */
  onCrash(error: unknown): void;
}

type Lifecycle<Props> = (props: Props) => Promise<unknown>;

/** The default export of an exposed module: single-spa's lifecycles. */
export interface RemoteParcel<Props = never> {
  bootstrap: Lifecycle<Props>;
  mount: Lifecycle<Props>;
  unmount: Lifecycle<Props>;
  update?: Lifecycle<Props>;
  /** Fetches the code of the page at this path. The shell awaits it before showing that page. */
  preload?(pathname: string): Promise<void>;
}
