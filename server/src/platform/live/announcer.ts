import { performance } from 'node:perf_hooks';

/** A stream hears names at most once in this span. What changes meanwhile is merged. */
const QUIET_MS = 250;
const TICK_MS = 10;
/** Streams told in a tick: 300 a second while their tabs' refetches keep the server busy. */
const FEWEST_PER_TICK = 3;
const MOST_PER_TICK = 25;
/** The share of its time that the server spends working, above which it counts as busy. */
const BUSY = 0.5;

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

/** The share of the time since the last call that this process was working. */
function loadMeter(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(last, before).utilization;
  };
}

/**
 * Every tab that hears a topic's name asks again, so telling them all at once would be a stampede.
 * They are told in turn instead: quickly while the server has time to spare, and else at a steady pace.
 */
export function createAnnouncer(measureLoad = loadMeter()): Announcer {
  const line = new Map<Listener, Set<string>>();
  const first = new Set<Listener>();
  const resting = new Set<Listener>();
  let perTick = FEWEST_PER_TICK;
  let timer: NodeJS.Timeout | undefined;

  function tell(listener: Listener): void {
    listener.tell([...(line.get(listener) ?? [])]);
    forget(listener);
    resting.add(listener);
    setTimeout(() => resting.delete(listener), QUIET_MS).unref();
  }

  function tick(): void {
    perTick = measureLoad() > BUSY ? Math.floor(perTick / 2) : perTick + 1;
    perTick = Math.min(MOST_PER_TICK, Math.max(FEWEST_PER_TICK, perTick));
    let told = 0;
    for (const waiting of [first, line.keys()]) {
      for (const listener of waiting) {
        if (told === perTick) break;
        if (resting.has(listener)) continue;
        tell(listener);
        told++;
      }
    }
    if (line.size > 0) return;
    clearInterval(timer);
    timer = undefined;
    perTick = FEWEST_PER_TICK;
  }

  function queue(listener: Listener, topic: string): void {
    line.set(listener, (line.get(listener) ?? new Set<string>()).add(topic));
    timer ??= setInterval(tick, TICK_MS);
  }

  function forget(listener: Listener): void {
    line.delete(listener);
    first.delete(listener);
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
