import type { FastifyInstance } from 'fastify';
import { limitRate, serveApi } from '../core/http/api';
import { createApp } from '../core/http/createApp';
import { type Operation, operations } from '../core/http/description';
import { serveHealth } from '../core/http/health';
import { repeatable } from '../platform/idempotency/repeatable';
import {
  absentApps,
  assertDistinct,
  offeredApi,
  readClubSettings,
  requireApp,
} from '../platform/plugin/apps';
import type { Context } from '../platform/plugin/context';
import type { Feature } from '../platform/plugin/feature';
import { serveServices } from '../platform/services/forward';
import { authorize } from './authorize';
import { rateLimitOf } from './rateLimit';

async function serveRoutes(
  app: FastifyInstance,
  context: Context,
  feature: Feature,
): Promise<void> {
  const { name } = feature;
  if (name) app.addHook('onRequest', () => requireApp(context, name));
  await feature.routes?.(app, context);
}

/** Builds the app without listening, so that commands, tests and benchmarks can all run it. */
export function buildApp(context: Context): FastifyInstance {
  assertDistinct(context.features);
  const app = createApp(context.settings, context.log);
  const handlers = Object.assign({}, ...context.features.map((feature) => feature.handlers));
  const isOffered = async ({ owner }: Operation): Promise<boolean> =>
    !owner || !(await absentApps(context)).includes(owner);

  app.addHook('onReady', async () => {
    for (const { id, owner } of operations) {
      if (!handlers[id] && (!owner || context.features.some(({ name }) => name === owner))) {
        context.log.warn(`No feature handles ${id}, so it answers 501.`);
      }
    }
  });
  serveHealth(app, context.db);
  app.register(
    async (api) => {
      await serveApi(api, {
        context,
        describe: async () => offeredApi(context, await readClubSettings(context)).description,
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
      site.register(async (scope) => serveRoutes(scope, context, feature));
    }
  });
  return app;
}
