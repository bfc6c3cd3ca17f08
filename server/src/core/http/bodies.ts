import type { FastifyInstance } from 'fastify';

/** In bytes. An operation can raise it with `x-body-limit`. */
export const BODY_LIMIT = 64 * 1024;

export function acceptBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  // Clients send a JSON content type on every call, also on those without a body.
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => (text === '' ? done(null) : parseJson(request, text, done)),
  );
  app.addContentTypeParser(
    ['application/gzip', 'application/octet-stream'],
    { parseAs: 'buffer' },
    (_request, bytes, done) => done(null, bytes),
  );
}
