import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { serveApi } from '../core/http/api';
import { createApp } from '../core/http/createApp';
import { description, operations } from '../core/http/description';
import { repeatable } from '../platform/idempotency/repeatable';
import type { Context } from '../platform/plugin/context';
import { authorize } from './authorize';
import { rateLimitOf } from './rateLimit';

/** Builds the app without listening, so that commands, tests and benchmarks can all run it. */
export function buildApp(context: Context): FastifyInstance {
  const app = createApp(context.settings, context.log);
  const handlers = Object.assign({}, ...context.features.map((feature) => feature.handlers));

  app.get('/healthz', async (_request, reply) => {
    await context.db.execute(sql`select 1`);
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
  app.register(
    (api) =>
      serveApi(api, {
        context,
        description,
        operations,
        handlers: repeatable(handlers, operations),
        authorize,
        rateLimit: rateLimitOf(context),
      }),
    { prefix: '/v1' },
  );
  for (const feature of context.features) {
    app.register(async (scope) => feature.routes?.(scope, context));
  }
  return app;
}
