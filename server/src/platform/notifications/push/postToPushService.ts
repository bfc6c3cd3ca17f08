import { generateRequestDetails, type PushSubscription, type Urgency } from 'web-push';

/** How long a service holds a push for a phone that is off. Later, the inbox has it. */
const TTL_SECONDS = 24 * 60 * 60;

type PushAnswer =
  | { kind: 'accepted' }
  | { kind: 'gone' | 'refused'; reason: string }
  | { kind: 'unavailable'; reason: string; retryAfter?: string | null };

function readAnswer({ ok, status, headers }: Response): PushAnswer {
  if (ok) return { kind: 'accepted' };
  const answered = `The push service answered ${status}`;
  if (status === 404 || status === 410) {
    return { kind: 'gone', reason: `${answered}: the device has unsubscribed.` };
  }
  if (status === 401 || status === 403) {
    return { kind: 'refused', reason: `${answered}: it refuses the club's key or address.` };
  }
  // Microsoft throttles with 406.
  if ([406, 408, 429].includes(status) || status >= 500) {
    const retryAfter = headers.get('Retry-After');
    return { kind: 'unavailable', reason: `${answered}.`, retryAfter };
  }
  return { kind: 'refused', reason: `${answered}.` };
}

/** Encrypts with web-push, but posts with `fetch`, which the signal can abort. */
export async function postToPushService(
  subscription: PushSubscription,
  payload: string,
  {
    authorization,
    urgency,
    signal,
  }: { authorization: string; urgency?: Urgency; signal: AbortSignal },
): Promise<PushAnswer> {
  const request = generateRequestDetails(subscription, payload, { urgency, TTL: TTL_SECONDS });
  try {
    const response = await fetch(request.endpoint, {
      method: request.method,
      headers: { ...request.headers, Authorization: authorization },
      body: new Uint8Array(request.body),
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    return readAnswer(response);
  } catch {
    const reason = `The push service ${signal.aborted ? 'did not answer in time' : 'could not be reached'}.`;
    return { kind: 'unavailable', reason };
  }
}
