import type { Host, Session } from '@guildhall/sdk';
import { createStore, type Store } from '@guildhall/sdk/contract';
import { isVisible } from '../browser/presence';
import { SECOND } from '../browser/timing';
import { followStream } from './followStream';
import { type SharedStream, shareStream } from './shareStream';
import { createSubscriptions } from './subscriptions';

const POLL_INTERVAL = 10 * SECOND;

export type Live = Host['live'] & { start(): void };

/** Live updates for a visible window, and polling whenever the stream is down. `url` is null without one. */
export function createLive(url: string | null, send: Host['fetch'], session: Store<Session>): Live {
  const subscriptions = createSubscriptions();
  const connected = createStore(false);
  let joined: { name: string; stream: SharedStream } | undefined;

  function isWatched(): boolean {
    return isVisible() && navigator.onLine;
  }

  function join(name: string, isSignedIn: boolean): SharedStream {
    return shareStream({
      name,
      dataTopics: subscriptions.dataTopics(),
      follow(dataTopics, listener) {
        const query = new URLSearchParams(dataTopics.map((topic) => ['data', topic]));
        if (isSignedIn) query.set('signed_in', 'true');
        return followStream([url, String(query)].filter(Boolean).join('?'), send, listener);
      },
      onConnection(isOpen) {
        connected.set(isOpen);
        if (isOpen) subscriptions.catchUp();
      },
      onChanges: subscriptions.deliver,
    });
  }

  function leave(): void {
    joined?.stream.leave();
    joined = undefined;
    connected.set(false);
  }

  /** A hidden window hears nothing, and catches up when it is shown. */
  function update(): void {
    const { user } = session.get();
    const name = url && isWatched() ? `guildhall.live ${url} ${user?.id}` : undefined;
    if (name === joined?.name) return;
    leave();
    if (name) joined = { name, stream: join(name, user !== null) };
  }

  return {
    connected: { get: connected.get, subscribe: connected.subscribe },
    subscribe(topic, onChange, onData) {
      const remove = subscriptions.add(topic, onChange, onData);
      if (!onData) return remove;
      joined?.stream.setDataTopics(subscriptions.dataTopics());
      return () => {
        remove();
        joined?.stream.setDataTopics(subscriptions.dataTopics());
      };
    },
    start() {
      document.addEventListener('visibilitychange', update);
      for (const type of ['online', 'offline', 'pageshow']) window.addEventListener(type, update);
      window.addEventListener('pagehide', leave);
      session.subscribe(update);
      setInterval(() => isWatched() && !connected.get() && subscriptions.catchUp(), POLL_INTERVAL);
      update();
    },
  };
}
