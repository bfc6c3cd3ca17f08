import { MINUTE, SECOND } from '../../core/clock';
import { drainOutbox, nextDueAt } from '../outbox/drainOutbox';
import { OUTBOX_TOPIC } from '../outbox/enqueue';
import { presentFeatures } from '../plugin/apps';
import type { Context } from '../plugin/context';

const OUTBOX_POLL_MS = 10 * SECOND;

/** Runs every feature's jobs. One that fails is logged, and tried again on the next pass. */
export async function runDueWork(context: Context, stop?: AbortSignal): Promise<void> {
  const jobs = (await presentFeatures(context)).flatMap((feature) =>
    Object.entries(feature.dueWork ?? {}),
  );
  for (const [job, run] of jobs) {
    if (stop?.aborted) return;
    await run(context).catch((err) => context.log.error({ err, job }, 'A job failed'));
  }
}

interface Loop {
  wake(): void;
  stop(): Promise<void>;
}

/** Repeats `work`, one run at a time. A wake during a run causes one more. */
function repeat(
  context: Context,
  intervalMs: number,
  work: (context: Context, stop: AbortSignal) => Promise<void>,
): Loop {
  const stopping = new AbortController();
  let running = Promise.resolve();
  let isQueued = false;

  function wake(): void {
    if (isQueued) return;
    isQueued = true;
    running = running.then(async () => {
      isQueued = false;
      await work(context, stopping.signal).catch((err) => {
        context.log.error({ err }, 'Background work failed');
      });
    });
  }

  const timer = setInterval(wake, intervalMs);
  wake();
  return {
    wake,
    stop() {
      clearInterval(timer);
      stopping.abort();
      return running;
    },
  };
}

/** Starts this instance's background work. The returned function waits for what is under way. */
export function startWorker(context: Context): () => Promise<void> {
  const jobs = repeat(context, MINUTE, runDueWork);
  let alarm: NodeJS.Timeout | undefined;
  const outbox = repeat(context, OUTBOX_POLL_MS, async (_context, stop) => {
    const started = context.clock.now();
    await drainOutbox(context, stop);
    // Messages that are paced a second apart would otherwise all leave at the next poll.
    const next = stop.aborted ? null : await nextDueAt(context, started);
    const waitMs = next ? next.getTime() - context.clock.now().getTime() : OUTBOX_POLL_MS;
    clearTimeout(alarm);
    if (waitMs < OUTBOX_POLL_MS) alarm = setTimeout(outbox.wake, Math.max(waitMs, 0)).unref();
  });
  const unsubscribe = context.live.subscribe({
    onChange: (topic) => topic === OUTBOX_TOPIC && outbox.wake(),
  });
  return async () => {
    unsubscribe();
    await Promise.all([jobs.stop(), outbox.stop()]);
  };
}
