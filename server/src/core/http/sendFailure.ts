import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseAway, isDatabaseBusy, isLostRace, isStorageFull } from '../db/databaseError';
import { badRequest, conflict, Failure } from './failure';
import { sendNoticePage } from './noticePage';

/** What a browser sends when a person opens an address. */
const WANTS_PAGE = /^text\/html(,application\/xhtml|$)/;

export const DATABASE_AWAY = new Failure(
  503,
  'database_away',
  'The database is not answering. Try again shortly.',
);
const DATABASE_BUSY = new Failure(
  503,
  'database_busy',
  'The database is too busy. Try again shortly.',
);
export const STORAGE_FULL = new Failure(
  503,
  'storage_full',
  "Nothing can be saved just now: the database's disk is full, or it is read-only.",
);

/** Names the cause, if it is that the database cannot work just now. */
export function outageOf(error: unknown): Failure | undefined {
  if (isDatabaseAway(error)) return DATABASE_AWAY;
  if (isDatabaseBusy(error)) return DATABASE_BUSY;
  return isStorageFull(error) ? STORAGE_FULL : undefined;
}

export function wantsPage({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && WANTS_PAGE.test(headers.accept ?? '');
}

function toFailure(error: FastifyError, request: FastifyRequest): Failure {
  if (error instanceof Failure) {
    if (error.status >= 500) request.log.warn({ err: error }, 'A service failed');
    return error;
  }
  if (error.statusCode === 413) {
    const limit = Math.floor(request.routeOptions.bodyLimit / 1024);
    return new Failure(413, 'too_large', `The request is larger than the limit of ${limit} kB.`);
  }
  if (error.statusCode === 415) {
    return badRequest('invalid_request', 'Send the body as JSON, with that content type.');
  }
  if (error.code === 'FST_ERR_BAD_URL') {
    return badRequest('invalid_request', 'This address is not valid. Part of it may be missing.');
  }
  if (error.statusCode && error.statusCode < 500) {
    return badRequest('invalid_request', error.message);
  }

  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  if (isLostRace(error)) {
    return conflict('race', 'Someone else changed this at the same moment. Please try again.');
  }
  return (
    outageOf(error) ??
    new Failure(500, 'internal', 'Something went wrong on the server. Please try again.')
  );
}

/** Answers a program with `{error, code}`, and a person who opened an address with a page. */
export function sendFailure(
  clubName: string,
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const failure = toFailure(error, request);
  reply
    .code(failure.status)
    .header('cache-control', 'no-store')
    .removeHeader('content-disposition');
  const isBrokenLink = error.code === 'FST_ERR_BAD_URL' && !request.url.startsWith('/v1/');
  if (isBrokenLink || wantsPage(request)) {
    sendNoticePage(reply, clubName, failure);
  } else {
    reply
      .type('application/json; charset=utf-8')
      .send({ error: failure.message, code: failure.code, ...failure.details });
  }
}
