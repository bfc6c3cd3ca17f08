import type { Connection } from '../db/connection';

export const CHANNEL = 'guildhall_changes';

export interface ChangeDetails {
  /** The users whom it concerns. Everyone, visitors included, by default. */
  to?: number[] | 'admins';
  /** A little JSON for the signed-in tabs that follow the topic's data, in place of a refetch. */
  data?: unknown;
  /** PostgreSQL drops a transaction's repeats of a message, which is right for all but data. */
  id?: string;
}

export function encodeChange(topic: string, details: ChangeDetails): string {
  const json = JSON.stringify(details);
  return json === '{}' ? topic : `${topic}\n${json}`;
}

interface Subscriber {
  onChange(topic: string, details: ChangeDetails): void;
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
    onMessage(message) {
      const [topic = '', json = '{}'] = message.split('\n');
      const details: ChangeDetails = JSON.parse(json);
      for (const subscriber of subscribers) subscriber.onChange(topic, details);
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
