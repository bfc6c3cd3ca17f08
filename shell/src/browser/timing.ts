export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function withTimeout<Result>(work: Promise<Result>, ms: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timeout = new DOMException(`No answer within ${ms / SECOND} seconds.`, 'TimeoutError');
    const timer = setTimeout(() => reject(timeout), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Resolves after a pause, at a moment when the browser has nothing else to do. */
export async function idleAfter(ms: number): Promise<void> {
  await sleep(ms);
  if (!('requestIdleCallback' in window)) return;
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: SECOND }));
}

/** Callers that come while the work is under way share its result. */
export function singleFlight<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let flight: Promise<Result> | undefined;
  return () => {
    flight ??= work().finally(() => {
      flight = undefined;
    });
    return flight;
  };
}
