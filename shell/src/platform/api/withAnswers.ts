import { SECOND } from '../browser/timing';
import type { Send } from './createClient';

/** A page makes its first calls at once. One that comes later deserves a newer answer. */
const FRESH_FOR = 3 * SECOND;

/** Answers each of these calls once, with what came in the page, until something is written. */
export function withAnswers(send: Send, apiUrl: string, answers: Record<string, unknown>): Send {
  const unused = new Map(Object.entries(answers).map(([call, body]) => [apiUrl + call, body]));

  return async (request) => {
    if (unused.size > 0) setTimeout(() => unused.clear(), FRESH_FOR);
    if (request.method !== 'GET') unused.clear();
    const body = unused.get(request.url);
    return unused.delete(request.url) ? Response.json(body) : send(request);
  };
}
