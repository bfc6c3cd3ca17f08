import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock';
import { DiscordError } from './DiscordError';

export const USER_AGENT = 'DiscordBot (guildhall, 1)';

const TIMEOUT_MS = 10 * SECOND;
const MAX_TRIES = 3;
const LONGEST_WAIT_MS = 10 * SECOND;

interface ErrorBody {
  message?: string;
  error?: string;
  code?: number;
  retry_after?: number;
}

/** One REST call. A short rate limit is waited out; any other failure is a `DiscordError`. */
export async function callDiscord<Body>(
  url: string,
  authorization: string,
  form?: Record<string, string>,
): Promise<Body> {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, {
      method: form ? 'POST' : 'GET',
      body: form && new URLSearchParams(form),
      headers: { authorization, 'user-agent': USER_AGENT },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw new DiscordError('Discord could not be reached.', 0);
    });
    const body = await response.json().catch(() => null);
    if (response.ok && body) return body;

    const { message, error, code, retry_after }: ErrorBody = body ?? {};
    const waitMs = (retry_after ?? 1) * SECOND;
    if (response.status !== 429 || tries === MAX_TRIES || waitMs > LONGEST_WAIT_MS) {
      const reason = message ?? error ?? 'an unreadable answer';
      throw new DiscordError(
        `Discord answered ${response.status}: ${reason}`,
        response.status,
        code,
      );
    }
    await sleep(waitMs);
  }
}
