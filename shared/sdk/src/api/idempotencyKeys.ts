import type { Middleware } from 'openapi-fetch';

function newKey(): string {
  // `randomUUID` is missing on plain HTTP, where a demo may run.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * Gives the chosen operations an `Idempotency-Key`. When a call gets no definite answer, the next
 * identical call is taken for its retry and carries the same key, so it cannot spend twice.
 */
export function idempotencyKeys(needsKey: (operation: string) => boolean): Middleware {
  const inFlight = new Map<string, { intent: string; key: string }>();
  const unanswered = new Map<string, string>();

  function settle(id: string, wasAnswered: boolean): void {
    const call = inFlight.get(id);
    inFlight.delete(id);
    if (call && !wasAnswered) unanswered.set(call.intent, call.key);
  }

  return {
    async onRequest({ request, schemaPath, id }) {
      if (!needsKey(`${request.method.toLowerCase()} ${schemaPath}`)) return;
      const intent = `${request.method} ${request.url} ${await request.clone().text()}`;
      const key = unanswered.get(intent) ?? newKey();
      unanswered.delete(intent);
      inFlight.set(id, { intent, key });
      request.headers.set('Idempotency-Key', key);
    },
    onResponse: ({ response, id }) => settle(id, response.status < 500),
    onError: ({ id }) => settle(id, false),
  };
}
