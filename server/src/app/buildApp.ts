import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { serveApi } from '../core/http/api';
import { createApp } from '../core/http/createApp';
import { type Operation, operations } from '../core/http/description';
import { repeatable } from '../platform/idempotency/repeatable';
import { absentApps, assertDistinct, offeredApi } from '../platform/plugin/apps';
import type { Context } from '../platform/plugin/context';
import { authorize } from './authorize';
import { rateLimitOf } from './rateLimit';

/** Builds the app without listening, so that commands, tests and benchmarks can all run it. */
export function buildApp(context: Context): FastifyInstance {
  assertDistinct(context.features);
  const app = createApp(context.settings, context.log);
  const handlers = Object.assign({}, ...context.features.map((feature) => feature.handlers));
  const isOffered = async ({ owner }: Operation): Promise<boolean> =>
    !owner || !(await absentApps(context)).includes(owner);

  app.addHook('onReady', async () => {
    for (const operation of operations.filter(({ id }) => !handlers[id])) {
      if (await isOffered(operation)) {
        context.log.warn(`No feature handles ${operation.id}, so it answers 501.`);
      }
    }
  });
  app.get('/healthz', async (_request, reply) => {
    await context.db.execute(sql`select 1`);
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
  app.register(
    (api) =>
      serveApi(api, {
        context,
        describe: async () => (await offeredApi(context)).description,
        isOffered,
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
