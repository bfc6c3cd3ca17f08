// Which `Idempotency-Key` a write gets.
import { connectedHost } from './connection';
import { readStored, writeStored } from './storage';

/** After this, the same write is taken for a new intention. */
const UNANSWERED_KEPT_MS = 15 * 60_000;
const UNANSWERED = 'guildhall.unanswered';

/** A write that has had no definite answer. It outlasts a reload, as its form's draft does. */
interface Intention {
  fingerprint: string;
  path: string;
  key: string;
  at: number;
}

function fingerprintOf(request: Request, body: ArrayBuffer): string {
  const hash = new Uint8Array(body).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 1);
  return `${request.method} ${request.url} ${body.byteLength} ${hash}`;
}

function unanswered(): Intention[] {
  const stored = readStored<Intention[]>('sessionStorage', UNANSWERED) ?? [];
  return stored.filter(({ at }) => Date.now() - at < UNANSWERED_KEPT_MS);
}

/** `/zephyr/events` for `/zephyr/events/12/join`. */
function areaOf(path: string): string {
  return path.split(/[/?]/, 3).join('/');
}

/** The key of the same write if that is still unanswered, or else a new one. */
export function keyFor(request: Request, body: ArrayBuffer, isAdditive: boolean): string {
  const fingerprint = fingerprintOf(request, body);
  const path = request.url.slice(connectedHost().apiUrl.length);
  const earlier = unanswered();
  const same = earlier.find((intention) => intention.fingerprint === fingerprint);
  // `randomUUID` is missing on plain HTTP, where a demo may run.
  const key = same?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  // Join, Leave, Join: once a write may have been undone, making it again is no longer a retry.
  const standing = earlier.filter(
    (other) =>
      other !== same &&
      (areaOf(other.path) !== areaOf(path) || (isAdditive && other.path === path)),
  );
  const intention = { fingerprint, path, key, at: Date.now() };
  writeStored('sessionStorage', UNANSWERED, [...standing, intention]);
  return key;
}

export function settle(key: string): void {
  const rest = unanswered().filter((intention) => intention.key !== key);
  writeStored('sessionStorage', UNANSWERED, rest);
}

/** For tests and stories, which share one tab. */
export function forgetUnanswered(): void {
  writeStored('sessionStorage', UNANSWERED, null);
}
