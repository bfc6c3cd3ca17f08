import type { Host } from '@guildhall/sdk';
import { SECOND, withTimeout } from '../browser/timing';
import type { Change } from './followStream';

/** A refetch that takes longer than this no longer holds up the next. */
const LONGEST_REFETCH = 10 * SECOND;

interface Subscription {
  topic: string;
  refetch(): void;
  onData?(data: unknown): void;
}

export interface Subscriptions {
  add: Host['live']['subscribe'];
  dataTopics(): string[];
  deliver(changes: Change[]): void;
  /** For when anything may have changed unheard. */
  catchUp(): void;
}

/** Runs `work` one at a time. Any number of calls during a run cause one more. */
function merged(work: () => unknown): () => void {
  let isRunning = false;
  let isStale = false;
  return async function run() {
    isStale = isRunning;
    if (isRunning) return;
    isRunning = true;
    await withTimeout((async () => work())(), LONGEST_REFETCH).catch(console.warn);
    isRunning = false;
    if (isStale) run();
  };
}

/** Who in this window follows which topic. */
export function createSubscriptions(): Subscriptions {
  const all = new Set<Subscription>();

  function pass({ topic, data }: Change, subscription: Subscription): void {
    if (subscription.topic !== topic) return;
    try {
      if (data !== undefined && subscription.onData) subscription.onData(data);
      else subscription.refetch();
    } catch (error) {
      // One remote's fault must not end the stream for the others.
      console.error(error);
    }
  }

  return {
    add(topic, onChange, onData) {
      const refetch = merged(() => all.has(subscription) && onChange());
      const subscription: Subscription = { topic, refetch, onData };
      all.add(subscription);
      return () => all.delete(subscription);
    },
    dataTopics: () => [...all].flatMap(({ topic, onData }) => (onData ? topic : [])),
    deliver(changes) {
      for (const change of changes) for (const subscription of [...all]) pass(change, subscription);
    },
    catchUp() {
      for (const { refetch } of [...all]) refetch();
    },
  };
}
