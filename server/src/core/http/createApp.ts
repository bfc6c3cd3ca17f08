import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { Settings } from '../settings/settings';
import { helmetOptions } from './securityHeaders';
import { sendFailure } from './sendFailure';

/** In bytes. An operation can raise it with `x-body-limit`. */
const BODY_LIMIT = 64 * 1024;

/** Less than this fits in the first few packets anyway. */
const SMALLEST_COMPRESSED = 4096;

function acceptJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  // Clients send a JSON content type on every call, also on those without a body.
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => (text === '' ? done(null) : parseJson(request, text, done)),
  );
}

/** Logs the route's pattern and never the URL, which may hold a login code or a feed's token. */
function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', (request, reply, done) => {
    const isRoutine = request.method === 'GET' && reply.statusCode < 500;
    request.log[isRoutine ? 'debug' : 'info'](
      {
        method: request.method,
        route: request.routeOptions.url,
        status: reply.statusCode,
        ms: Math.round(reply.elapsedTime),
      },
      'Answered',
    );
    done();
  });
}

/** A Fastify app with what every request gets, and no routes yet. */
export function createApp(settings: Settings, log: FastifyBaseLogger): FastifyInstance {
  const onFailure = sendFailure.bind(null, settings.clubName);
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_LIMIT,
    trustProxy: settings.trustProxy,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 500 },
    frameworkErrors: onFailure,
  });

  app.register(cookie);
  app.register(helmet, helmetOptions(settings.publicUrl));
  app.register(compress, {
    encodings: ['gzip'],
    threshold: SMALLEST_COMPRESSED,
    zlibOptions: { level: 1 },
    // A small request could unpack to a huge one.
    globalDecompression: false,
  });
  app.setErrorHandler(onFailure);
  acceptJson(app);
  logRequests(app);
  return app;
}
