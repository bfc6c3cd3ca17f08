import { matchRoute } from '../contract';

export interface ApiCall {
  method: string;
  /** Under `/v1`, without the query. */
  path: string;
  query: Record<string, string>;
  headers: Headers;
  body: unknown;
}

type Answer = object | Response | ((call: ApiCall) => unknown);

/** Keyed like `'GET /zephyr/events/{id}'`. An answer is JSON, a `Response` or a function for one. */
export type CannedAnswers = Record<string, Answer>;

export function failure(status: number, error: string, code = 'failed'): Response {
  return Response.json({ error, code }, { status });
}

/** An answer that never comes, for loading states. */
export function pending(): Promise<never> {
  return new Promise(() => {});
}

/** An answer for when the network is down. */
export function offline(): never {
  throw new TypeError('Failed to fetch');
}

export async function readCall(request: Request): Promise<ApiCall> {
  const url = new URL(request.url);
  const text = await request.text();
  return {
    method: request.method,
    path: url.pathname.replace(/^\/v1/, ''),
    query: Object.fromEntries(url.searchParams),
    headers: request.headers,
    body: text ? JSON.parse(text) : undefined,
  };
}

export async function answerCall(answers: CannedAnswers, call: ApiCall): Promise<Response> {
  const routes = Object.entries(answers).map(([key, answer]) => ({
    path: key.replace(/\{(\w+)\}/g, ':$1').replace(/\/$/, ''),
    answer,
  }));
  const operation = `${call.method} ${call.path}`;
  const answer = matchRoute(routes, operation)?.route.answer;
  if (!answer) return failure(404, `No canned answer for ${operation}.`, 'not_found');
  const result = typeof answer === 'function' ? await answer(call) : answer;
  return result instanceof Response ? result.clone() : Response.json(result);
}
