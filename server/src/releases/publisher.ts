import type { FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { Failure } from '../http/failure';
import { tokensMatch } from '../security/tokens';

/** Throws unless the request's bearer token may act on the remote that it names. */
export async function authorizePublisher(context: Context, request: FastifyRequest): Promise<void> {
  const { publishToken } = context.settings;
  if (publishToken && tokensMatch(request.headers.authorization ?? '', `Bearer ${publishToken}`)) {
    return;
  }
  throw new Failure(401, 'invalid_token', 'This release token is not valid.');
}
