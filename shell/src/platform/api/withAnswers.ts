import { SECOND } from '../browser/timing';
import type { Send } from './createClient';

/** Longer than a remote may take to load. */
const FRESH_FOR = 15 * SECOND;

export interface Answering {
  send: Send;
  /** Drops the answers that are left. */
  forget(): void;
}

/**
 * Answers each of these calls once, with what came in the page. After a write, a move or a while,
 * those that are left may be out of date.
 */
export function withAnswers(
  network: Send,
  apiUrl: string,
  answers: Record<string, unknown>,
): Answering {
  const unused = new Map(Object.entries(answers).map(([call, body]) => [apiUrl + call, body]));
  const forget = (): void => unused.clear();
  const address = (): string => location.pathname + location.search;
  const firstAddress = address();
  const expiry = Date.now() + FRESH_FOR;

  return {
    forget,
    async send(request) {
      if (request.method !== 'GET' || address() !== firstAddress || Date.now() > expiry) forget();
      const body = unused.get(request.url);
      return unused.delete(request.url) ? Response.json(body) : network(request);
    },
  };
}
