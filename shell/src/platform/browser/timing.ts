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

/** Resolves once the user has not tapped or typed for this long. */
function pauseInInput(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    let timer = setTimeout(finish, ms);
    function finish(): void {
      listening.abort();
      resolve();
    }
    function startOver(): void {
      clearTimeout(timer);
      timer = setTimeout(finish, ms);
    }
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, startOver, { capture: true, signal: listening.signal });
    }
  });
}

/** Resolves when the user has paused for this long, and the browser has nothing else to do. */
export async function idleAfter(ms: number): Promise<void> {
  await pauseInInput(ms);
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
