import type { TestResponse } from './TestClient';

/** `ok`, or the code of the refusal. */
export function outcomeOf({ status, body }: TestResponse): string {
  return status === 200 ? 'ok' : Reflect.get(Object(body), 'code');
}
