import cookie from '@fastify/cookie';
import { sql } from 'drizzle-orm';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { serveApi } from '../core/http/api';
import { acceptBodies, BODY_LIMIT } from '../core/http/bodies';
import { logRequests } from '../core/http/logRequests';
import { sendSecurityHeaders } from '../core/http/securityHeaders';
import { sendFailure } from '../core/http/sendFailure';
import type { Context } from '../platform/plugin/context';

/** Builds the app without listening, so that commands, tests and benchmarks can all run it. */
export function buildApp(context: Context): FastifyInstance {
  const loggerInstance: FastifyBaseLogger = context.log;
  const app = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_LIMIT,
    trustProxy: context.settings.trustProxy,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 500 },
    frameworkErrors: sendFailure,
  });

  app.register(cookie);
  app.setErrorHandler(sendFailure);
  acceptBodies(app);
  sendSecurityHeaders(app, context);
  logRequests(app);

  app.get('/healthz', async (_request, reply) => {
    await context.db.execute(sql`select 1`);
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
  app.register((api) => serveApi(api, context), { prefix: '/v1' });
  for (const feature of context.features) {
    app.register(async (scope) => feature.routes?.(scope, context));
  }
  return app;
}
