import type { Connection } from '../db/connection';

export const CHANNEL = 'guildhall_changes';

export interface Subscriber {
  onChange(topic: string): void;
  /** Changes may have been missed, or are about to be. */
  onInterruption?(): void;
}

/** Tells this instance which topics any instance has changed. */
export interface LiveHub {
  isConnected(): boolean;
  subscribe(subscriber: Subscriber): () => void;
  close(): Promise<void>;
}

export async function createLiveHub(connection: Connection): Promise<LiveHub> {
  const subscribers = new Set<Subscriber>();
  let connected = false;

  function onConnectionChange(isUp: boolean): void {
    connected = isUp;
    for (const subscriber of subscribers) subscriber.onInterruption?.();
  }

  const stopListening = await connection.listen(CHANNEL, {
    onConnectionChange,
    onMessage(topic) {
      for (const subscriber of subscribers) subscriber.onChange(topic);
    },
  });

  return {
    isConnected: () => connected,
    subscribe(subscriber) {
      subscribers.add(subscriber);
      return () => subscribers.delete(subscriber);
    },
    async close() {
      onConnectionChange(false);
      await stopListening();
    },
  };
}
