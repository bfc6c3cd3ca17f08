const MAX_WAIT_MS = 24 * 60 * 60 * 1000;

/** Milliseconds to wait. The header holds either seconds or a date. */
export function parseRetryAfter(header: string | undefined, now: Date): number | undefined {
  if (!header) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now.getTime();
  return wait > 0 ? Math.min(wait, MAX_WAIT_MS) : undefined;
}
