import type { Send } from './createClient';

/**
 * Answers each of these calls once, with what came in the page. After a write or a move to another
 * page, those that are left may be out of date.
 */
export function withAnswers(send: Send, apiUrl: string, answers: Record<string, unknown>): Send {
  const unused = new Map(Object.entries(answers).map(([call, body]) => [apiUrl + call, body]));
  const firstPage = location.pathname;

  return async (request) => {
    if (request.method !== 'GET' || location.pathname !== firstPage) unused.clear();
    const body = unused.get(request.url);
    return unused.delete(request.url) ? Response.json(body) : send(request);
  };
}
