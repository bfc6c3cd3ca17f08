import { ApiError } from './ApiError';
import { connectedHost, refetchEverything } from './connection';
import { keyFor, settle } from './intentions';

const TIME_OUT_MS = 10_000;
/** An upload gets as long again as it would take on a poor connection. */
const SLOW_BYTES_PER_MS = 20;
const RETRY_PAUSES_MS = [400, 1200];
/** These turn a repeat away before the server has looked up what became of the first try. */
const INCONCLUSIVE = [401, 403, 429];

export interface WritePolicy {
  /** The server answers a repeat of this call's key with its first answer. */
  isRepeatable: boolean;
  /** Each such call adds something, so one with another body does not undo it. */
  isAdditive: boolean;
}

const inFlight = new Map<string, Promise<Response>>();

/** The server's whole answer, or null when it was lost, cut short or late. */
async function tryOnce(request: Request, limitMs: number): Promise<Response | null> {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, limitMs);
  request.signal.addEventListener('abort', giveUp);

  async function exchange(): Promise<Response> {
    const copy = new Request(request.clone(), { signal: attempt.signal });
    const response = await connectedHost().fetch(copy);
    await response.clone().arrayBuffer();
    return response;
  }
  // The host may be waiting for a token or a renewal, which the signal does not reach.
  const givenUp = new Promise<null>((resolve) => {
    attempt.signal.addEventListener('abort', () => resolve(null));
  });
  try {
    return await Promise.race([exchange(), givenUp]);
  } catch (error) {
    if (error instanceof ApiError && error.status !== 0) throw error;
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** A gateway's own error page says nothing of what the server behind it did. */
async function isFromServer(response: Response): Promise<boolean> {
  return response.status < 500 || (await ApiError.from(response)).code !== 'unknown';
}

async function deliver(request: Request, bytes: number, canRepeat: boolean): Promise<Response> {
  const wasOnline = navigator.onLine;
  const limitMs = TIME_OUT_MS + bytes / SLOW_BYTES_PER_MS;
  const began = Date.now();
  const pauses = canRepeat && wasOnline ? RETRY_PAUSES_MS : [];

  let response = await tryOnce(request, limitMs);
  for (const pause of pauses) {
    if (response && (await isFromServer(response))) break;
    if (request.signal.aborted || Date.now() - began >= 2 * limitMs) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    request.signal.throwIfAborted();
    response = await tryOnce(request, limitMs);
  }
  if (response && (!canRepeat || (await isFromServer(response)))) return response;

  request.signal.throwIfAborted();
  if (!wasOnline) throw ApiError.offline();
  refetchEverything();
  throw canRepeat ? ApiError.unconfirmed() : ApiError.offline();
}

/**
 * Makes one intention one write. A twin of a write in flight shares its answer. Where the server
 * knows a repeat by its key, a lost answer is asked for again, and a later retry keeps that key.
 */
export async function sendWrite(request: Request, policy: WritePolicy): Promise<Response> {
  const body = await request.clone().arrayBuffer();
  const key = keyFor(request, body, policy.isAdditive);
  if (policy.isRepeatable && !request.headers.has('Idempotency-Key')) {
    request.headers.set('Idempotency-Key', key);
  }

  const answer = inFlight.get(key) ?? deliver(request, body.byteLength, policy.isRepeatable);
  inFlight.set(key, answer);
  try {
    const response = await answer;
    if (response.status < 500 && !INCONCLUSIVE.includes(response.status)) settle(key);
    return response.clone();
  } finally {
    inFlight.delete(key);
  }
}
