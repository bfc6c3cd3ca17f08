import type { Middleware } from 'openapi-fetch';
import { ApiError } from './ApiError';

/** Turns every failure into a thrown `ApiError`, so that an outage never looks like an empty answer. */
export const throwFailures: Middleware = {
  async onResponse({ response }) {
    if (!response.ok) throw await ApiError.from(response);
  },
  onError({ error, request }) {
    return request.signal.aborted || error instanceof ApiError ? undefined : ApiError.offline();
  },
};
