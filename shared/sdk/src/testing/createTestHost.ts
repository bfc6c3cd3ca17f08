import { forgetDrafts } from '../api/drafts';
import { forgetUnanswered } from '../api/intentions';
import {
  type Club,
  CONTRACT_VERSION,
  createStore,
  type Host,
  type HostLocation,
  type Session,
  type Theme,
  type ToastRequest,
  type User,
} from '../contract';
import { type ApiCall, answerCall, type CannedAnswers, readCall } from './cannedApi';
import { sampleUser } from './sampleUser';

export interface TestHostOptions {
  /** What differs from a plain member, or null for a visitor. */
  user?: Partial<User> | null;
  club?: Partial<Club>;
  /** None by default, like a server with only the core API. */
  capabilities?: string[];
  api?: CannedAnswers;
  /** The address to start at. */
  path?: string;
  /** The route's pattern, for a page that reads `useParams`. */
  route?: string;
  now?: string;
  theme?: Theme['resolved'];
  /** The slots that are filled, each with the text that stands in for its fills. */
  slots?: Record<string, string>;
}

export interface TestHost extends Host {
  calls: ApiCall[];
  toasts: ToastRequest[];
  isBlocked(): boolean;
  /** Announces a change on the live stream. */
  publish(topic: string, data?: unknown): void;
  /** Ends the live stream, or opens it again, which makes every subscriber catch up. */
  setConnected(isConnected: boolean): void;
}

function locationAt(path: string, state: unknown = null): HostLocation {
  const { pathname, search, hash } = new URL(path, 'http://localhost');
  return { pathname, search, hash, state, key: path };
}

function sessionOf(user: TestHostOptions['user']): Session {
  if (user === null) return { status: 'signedOut', user };
  return { status: 'signedIn', user: sampleUser(user) };
}

export function createTestHost(options: TestHostOptions = {}): TestHost {
  const { api = {}, capabilities = [], now = '2026-10-22T10:00:00Z', theme = 'light' } = options;
  const location = createStore(locationAt(options.path ?? '/'));
  const club = createStore<Club>({
    name: 'Guildhall',
    timeZone: 'Europe/Amsterdam',
    links: {},
    madeBy: null,
    season: { name: null, endsOn: null },
    capabilities,
    demo: false,
    ...options.club,
  });
  const subscriptions = new Set<{
    topic: string;
    onChange(): unknown;
    onData?(data: unknown): void;
  }>();
  const connected = createStore(true);
  forgetDrafts();
  forgetUnanswered();
  const blocks = new Set<symbol>();
  const calls: ApiCall[] = [];
  const toasts: ToastRequest[] = [];

  function navigate(path: string, state?: unknown): void {
    location.set(locationAt(path, state));
  }

  return {
    contract: CONTRACT_VERSION,
    session: { ...createStore(sessionOf(options.user)), refresh: async () => {} },
    club: { ...club, refresh: async () => {} },
    apiUrl: 'http://localhost/v1',
    async fetch(request) {
      const call = await readCall(request);
      calls.push(call);
      return answerCall(api, call);
    },
    location,
    navigator: {
      push: navigate,
      replace: navigate,
      go: () => {},
      block() {
        const block = Symbol();
        blocks.add(block);
        return () => blocks.delete(block);
      },
    },
    toast: (toast) => toasts.push(toast),
    theme: createStore<Theme>({ setting: theme, resolved: theme }),
    live: {
      connected,
      subscribe(topic, onChange, onData) {
        const subscription = { topic, onChange, onData };
        subscriptions.add(subscription);
        return () => subscriptions.delete(subscription);
      },
    },
    now: () => new Date(now),
    setTitle: () => () => {},
    slots: {
      ...createStore(Object.keys(options.slots ?? {})),
      open({ name, element }) {
        element.textContent = options.slots?.[name] ?? '';
        return { update: () => {}, close: () => element.replaceChildren() };
      },
    },
    calls,
    toasts,
    isBlocked: () => blocks.size > 0,
    publish(topic, data) {
      for (const subscription of [...subscriptions]) {
        if (subscription.topic !== topic) continue;
        if (data !== undefined && subscription.onData) subscription.onData(data);
        else subscription.onChange();
      }
    },
    setConnected(isConnected) {
      connected.set(isConnected);
      if (isConnected) for (const { onChange } of [...subscriptions]) onChange();
    },
  };
}
