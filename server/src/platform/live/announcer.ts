/** A stream hears names at most once in this span. What changes meanwhile is merged. */
const QUIET_MS = 250;
const PAUSE_MS = 10;
/** How many streams are told between two pauses. */
const BATCH = { least: 2, most: 25, step: 0.5 };
/** A pause and a query that take this much longer than at best show that requests are queueing. */
const QUEUEING_MS = 10;

export interface Listener {
  tell(topics: string[]): void;
}

export interface Announcer {
  /** Puts the listener in line, unless it is there already. */
  queue(listener: Listener, topic: string): void;
  /** For a change of one person's own, which need not wait behind the whole club. */
  queueFirst(listener: Listener, topic: string): void;
  forget(listener: Listener): void;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms).unref());
}

/**
 * Every tab that hears a topic's name asks again, so telling them all at once would be a stampede.
 * They are told in turn, as fast as the server answers them. `probe` is a query that costs nothing,
 * and so takes as long as the queue that a member's next write would find.
 */
export function createAnnouncer(probe: () => Promise<unknown>): Announcer {
  const line = new Map<Listener, Set<string>>();
  const first = new Set<Listener>();
  const resting = new Set<Listener>();
  let bestProbeMs = Number.POSITIVE_INFINITY;
  let isWorking = false;

  function forget(listener: Listener): void {
    line.delete(listener);
    first.delete(listener);
  }

  /** Returns whether the batch was full. */
  function tellBatch(size: number): boolean {
    let told = 0;
    for (const waiting of [first, line.keys()]) {
      for (const listener of waiting) {
        if (resting.has(listener)) continue;
        listener.tell([...(line.get(listener) ?? [])]);
        forget(listener);
        resting.add(listener);
        pause(QUIET_MS).then(() => resting.delete(listener));
        if (++told >= size) return true;
      }
    }
    return false;
  }

  /** The pause is timed too: with the embedded database, requests queue for the thread itself. */
  async function isQueueingAfterPause(): Promise<boolean> {
    const started = performance.now();
    await pause(PAUSE_MS);
    // The requests that fail for the same reason report it.
    await probe().catch(() => {});
    const took = performance.now() - started;
    bestProbeMs = Math.min(bestProbeMs, took);
    return took > bestProbeMs + QUEUEING_MS;
  }

  async function work(): Promise<void> {
    isWorking = true;
    for (let size = BATCH.least; line.size > 0; ) {
      await pause(PAUSE_MS);
      while (tellBatch(size) && line.size > 0) {
        size = (await isQueueingAfterPause()) ? size / 2 : size + BATCH.step;
        size = Math.min(BATCH.most, Math.max(BATCH.least, size));
      }
    }
    isWorking = false;
  }

  function queue(listener: Listener, topic: string): void {
    line.set(listener, (line.get(listener) ?? new Set<string>()).add(topic));
    if (!isWorking) work();
  }

  return {
    queue,
    queueFirst(listener, topic) {
      first.add(listener);
      queue(listener, topic);
    },
    forget,
  };
}
