import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseAway, isLostRace } from '../db/databaseError';
import { badRequest, conflict, Failure } from './failure';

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
  if (error.statusCode && error.statusCode < 500) {
    return badRequest('invalid_request', error.message);
  }

  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  if (isLostRace(error)) {
    return conflict('race', 'Someone else changed this at the same moment. Please try again.');
  }
  if (isDatabaseAway(error)) {
    return new Failure(503, 'database_away', 'The database is not answering. Try again shortly.');
  }
  return new Failure(500, 'internal', 'Something went wrong on the server. Please try again.');
}

export function sendFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, code, message } = toFailure(error, request);
  reply
    .code(status)
    .type('application/json; charset=utf-8')
    .header('cache-control', 'no-store')
    .removeHeader('content-disposition')
    .send({ error: message, code });
}
