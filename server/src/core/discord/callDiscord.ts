import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock';
import { parseRetryAfter } from '../http/parseRetryAfter';
import { DiscordError } from './DiscordError';

/** For the whole call, with its waits and repeats. */
const DEADLINE_MS = 10 * SECOND;
const MAX_TRIES = 3;
const BLOCKED_BY_CLOUDFLARE = 40333;

export interface DiscordCall {
  /** The club's address. Discord wants a URL in every `User-Agent`. */
  from: string;
  authorization?: string;
  /** POST with a body, and otherwise GET, by default. */
  method?: 'PUT' | 'PATCH' | 'DELETE';
  /** A form, or else JSON. */
  body?: unknown;
  /** False leaves a rate limit to the caller, such as the outbox. */
  waits?: boolean;
  deadlineMs?: number;
}

interface ErrorBody {
  message?: string;
  error?: string;
  code?: number;
  retry_after?: number;
}

function requestOf({ from, authorization, method, body }: DiscordCall): RequestInit {
  const headers = new Headers({ 'user-agent': `DiscordBot (${new URL(from).origin}, 1)` });
  if (authorization) headers.set('authorization', authorization);
  if (body === undefined) return { method, headers };
  if (body instanceof URLSearchParams) return { method: method ?? 'POST', headers, body };
  headers.set('content-type', 'application/json');
  return { method: method ?? 'POST', headers, body: JSON.stringify(body) };
}

/** Cloudflare stands in front of Discord, and answers in HTML. */
function errorOf({ status, headers }: Response, body: ErrorBody | null): DiscordError {
  const isBlocked = body ? body.code === BLOCKED_BY_CLOUDFLARE : status === 403 || status === 429;
  const reason = isBlocked
    ? "Cloudflare is blocking this machine's requests"
    : (body?.message ?? body?.error ?? 'an unreadable answer');
  const retryAfterMs = body?.retry_after
    ? body.retry_after * SECOND
    : parseRetryAfter(headers.get('retry-after'), new Date());
  return new DiscordError(`Discord answered ${status}: ${reason}`, status, {
    code: body?.code,
    isBlocked,
    retryAfterMs,
  });
}

/** One REST call. A short rate limit is waited out; any other failure is a `DiscordError`. */
export async function callDiscord<Body>(url: string, call: DiscordCall): Promise<Body> {
  const { deadlineMs = DEADLINE_MS, waits = true } = call;
  const signal = AbortSignal.timeout(deadlineMs);
  const deadline = performance.now() + deadlineMs;
  const unanswered = (): DiscordError =>
    new DiscordError(
      `Discord ${signal.aborted ? 'did not answer in time' : 'could not be reached'}.`,
      0,
    );

  for (let tries = 1; ; tries++) {
    const response = await fetch(url, { ...requestOf(call), signal }).catch(() => null);
    if (!response) throw unanswered();
    const body = await response.json().catch(() => null);
    if (response.status === 204 || (response.ok && body)) return body;
    if (signal.aborted) throw unanswered();

    const error = errorOf(response, body);
    const waitMs = error.retryAfterMs ?? SECOND;
    // Asking again during a block makes it last longer.
    const mayWait = waits && response.status === 429 && !error.isBlocked && tries < MAX_TRIES;
    if (!mayWait || performance.now() + waitMs >= deadline) throw error;
    await sleep(waitMs);
  }
}
