import type { Store } from './store';

/** The major changes when a remote must be rebuilt (it also fixes React's), the minor on additions. */
export const CONTRACT_VERSION = '1.1.0';

/** It also holds every other field of `GET /user`, camel-cased. Augment it to give those a type. */
export interface User {
  id: number;
  discordId: string;
  username: string;
  name: string | null;
  nickname: string | null;
  email: string | null;
  bio: string | null;
  avatar: string | null;
  discordAvatar: string | null;
  profilePicture: string | null;
  joinedAt: string | null;
  pokemonName: string | null;
  equipmentTokens: number;
  inGuild: boolean;
  isMember: boolean;
  isCaptain: boolean;
  isMod: boolean;
  isBoard: boolean;
  isAdmin: boolean;
  showName: boolean;
  showBadges: boolean;
  showStats: boolean;
  /** Since 1.1. While it is there, the server refuses most writes. `until` is its last day. */
  suspension?: { reason: string; since: string; until: string | null };
}

/** `unreachable` means that the server has not yet been able to say who this is. */
export type Session =
  | { status: 'signedIn'; user: User }
  | { status: 'loading' | 'unreachable' | 'signedOut'; user: null };

export interface Club {
  name: string;
  timeZone: string;
  links: Partial<Record<string, string | null>>;
  madeBy: string | null;
  /** The club's own words for its home page. */
  welcome?: string | null;
  /** The address of its own logo. */
  logo?: string | null;
  /** A hex code. The colour tokens already follow it. */
  brandColor?: string | null;
  season: { name: string | null; endsOn: string | null };
  /** The additions to the core API that this club's server offers. */
  capabilities: string[];
  demo: boolean;
}

export type ThemeSetting = 'light' | 'dark' | 'system';

export interface Theme {
  setting: ThemeSetting;
  resolved: 'light' | 'dark';
}

export interface ToastRequest {
  type: 'success' | 'error' | 'warning' | 'info';
  message: string;
  /** Milliseconds, 5000 by default. With 0 or less the toast stays until it is closed. */
  duration?: number;
}

export interface HostLocation {
  pathname: string;
  search: string;
  hash: string;
  state: unknown;
  key: string;
}

export interface HostNavigator {
  push(path: string, state?: unknown): void;
  replace(path: string, state?: unknown): void;
  go(delta: number): void;
  /** Asks the user before they leave this page, until the returned function is called. */
  block(message?: string): () => void;
}

/** A slot that is on the page. */
export interface OpenSlot {
  update(props: object): void;
  close(): void;
}

export interface SlotRequest {
  name: string;
  /** An empty element, which the fills are put in. */
  element: HTMLElement;
  props: object;
  /** A fill could not load, or threw, and is left out. */
  onFailure(): void;
}

/** Everything a remote may ask of the shell. It holds plain values and functions only. */
export interface Host {
  contract: string;
  /** Call `refresh` after changing the user, or taking a step of the guard. */
  session: Store<Session> & { refresh(): Promise<void> };
  club: Store<Club> & { refresh(): Promise<void> };
  /** The API's absolute address, up to and including `/v1`. */
  apiUrl: string;
  /** Adds credentials and the CSRF token, and retries once after renewing either. */
  fetch(request: Request): Promise<Response>;
  location: Store<HostLocation>;
  navigator: HostNavigator;
  toast(toast: ToastRequest): void;
  theme: Store<Theme>;
  live: {
    /**
     * Calls `onChange` when the topic may have changed: soon after, or every 10 s without the stream.
     * Calls wait for a promise that it returns. Since 1.1, a change's data goes to `onData` instead.
     */
    subscribe<Data>(
      topic: string,
      onChange: () => unknown,
      onData?: (data: Data) => void,
    ): () => void;
    /** Whether the stream is open. Since 1.1. */
    connected: Store<boolean>;
  };
  /** The time by the server's clock. */
  now(): Date;
  /** Replaces the route's title, until the returned function is called. */
  setTitle(title: string): () => void;
  /** Since 1.1. Its value is the names of the slots that some remote fills. */
  slots: Store<string[]> & { open(request: SlotRequest): OpenSlot };
}
