import type { FastifyInstance } from 'fastify';
import { limitRate, serveApi } from '../core/http/api';
import { createApp } from '../core/http/createApp';
import { type Operation, operations } from '../core/http/description';
import { serveHealth } from '../core/http/health';
import { repeatable } from '../platform/idempotency/repeatable';
import { absentApps, assertDistinct, offeredApi } from '../platform/plugin/apps';
import type { Context } from '../platform/plugin/context';
import { serveServices } from '../platform/services/forward';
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
  serveHealth(app, context.db);
  app.register(
    async (api) => {
      await serveApi(api, {
        context,
        describe: async () => (await offeredApi(context)).description,
        isOffered,
        operations,
        handlers: repeatable(handlers, operations),
        authorize,
        rateLimit: rateLimitOf(context),
      });
      api.register(async (scope) => serveServices(scope, context, authorize));
    },
    { prefix: '/v1' },
  );
  app.register(async (site) => {
    await limitRate(site, rateLimitOf(context));
    for (const feature of context.features) {
      site.register(async (scope) => feature.routes?.(scope, context));
    }
  });
  return app;
}
