import { isVisible } from '../browser/isVisible';
import { SECOND } from '../browser/timing';

const POLL_INTERVAL = 10 * SECOND;

export interface Live {
  subscribe(topic: string, onChange: () => void): () => void;
  start(): void;
}

/** One event stream for a visible tab, and polling whenever that is down. `url` is null without one. */
export function createLive(url: string | null): Live {
  const subscriptions = new Set<{ topic: string; onChange(): void }>();
  let stream: EventSource | undefined;

  function announce(topic?: string): void {
    for (const subscription of [...subscriptions]) {
      if (!topic || subscription.topic === topic) subscription.onChange();
    }
  }

  function isWatched(): boolean {
    return isVisible() && navigator.onLine;
  }

  function connect(): void {
    stream?.close();
    if (!url || !isWatched()) return;
    stream = new EventSource(url, { withCredentials: true });
    stream.onmessage = (event) => announce(event.data);
    // Anything may have changed while nobody was listening.
    stream.onopen = () => announce();
  }

  function poll(): void {
    if (!isWatched() || (stream && stream.readyState === stream.OPEN)) return;
    announce();
    // A browser reconnects by itself, except after an answer such as 503.
    if (stream && stream.readyState === stream.CLOSED) connect();
  }

  return {
    subscribe(topic, onChange) {
      const subscription = { topic, onChange };
      subscriptions.add(subscription);
      return () => subscriptions.delete(subscription);
    },
    start() {
      document.addEventListener('visibilitychange', connect);
      window.addEventListener('online', connect);
      window.addEventListener('offline', connect);
      setInterval(poll, POLL_INTERVAL);
      connect();
    },
  };
}
