import { SECOND } from '../clock';

/** Milliseconds to wait. The header holds either seconds or a date. */
export function parseRetryAfter(header: string | null | undefined, now: Date): number | undefined {
  if (!header) return undefined;
  const seconds = Number(header);
  const wait = Number.isNaN(seconds) ? Date.parse(header) - now.getTime() : seconds * SECOND;
  return wait > 0 ? wait : undefined;
}
