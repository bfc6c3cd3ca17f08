import type { Context } from '../plugin/context';

/** Runs every feature's jobs. One that fails is logged, and tried again on the next pass. */
export async function runDueWork(context: Context, stop?: AbortSignal): Promise<void> {
  const jobs = context.features.flatMap((feature) => Object.entries(feature.dueWork ?? {}));
  for (const [job, run] of jobs) {
    if (stop?.aborted) return;
    await run(context).catch((err) => context.log.error({ err, job }, 'A job failed'));
  }
}
