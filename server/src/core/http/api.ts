import type { FastifyInstance } from 'fastify';
import { authorize } from '../../app/authorize';
import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { Exchange } from '../../platform/plugin/handlers';
import { isLostRace } from '../db/databaseError';
import { compressAnswer } from './compressAnswer';
import { description, type Operation, operations } from './description';
import { notFound } from './failure';
import { limitRate } from './limitRate';
import { type Input, readInput } from './readInput';

declare module 'fastify' {
  interface FastifyRequest {
    user: User | null;
  }
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

type Handler = (call: Exchange & Input & { user: User | null }) => Promise<unknown>;

function serveOperation(
  api: FastifyInstance,
  context: Context,
  operation: Operation,
  handler: Handler,
): void {
  const [mediaType] = Object.keys(operation.responses[200] ?? {});
  api.route({
    method: operation.method,
    url: operation.path.replace(/\{(\w+)\}/g, ':$1'),
    bodyLimit: operation.bodyLimit,
    config: { operation },
    onSend: compressAnswer,
    // Before the body is read, so that a stranger learns nothing from validation.
    async onRequest(request) {
      request.user = await authorize(context, request, operation);
    },
    async handler(request, reply) {
      reply.header('cache-control', 'private, no-store');
      const input = readInput(operation, request);
      const call = { context, request, reply, user: request.user, ...input };
      const answer = await handler(call).catch(async (error) => {
        // If the row that went missing is the caller's own account, the answer is "signed out".
        if (isLostRace(error)) await authorize(context, request, operation);
        throw error;
      });
      if (reply.sent) return reply;
      if (!mediaType) return reply.redirect(String(answer));
      if (!reply.hasHeader('content-type')) {
        reply.type(typeof answer === 'string' ? `${mediaType}; charset=utf-8` : mediaType);
      }
      return answer;
    },
  });
}

/** Serves each operation of the description with the handler that bears its `operationId`. */
export async function serveApi(api: FastifyInstance, context: Context): Promise<void> {
  const handlers: Record<string, Handler> = Object.assign(
    {},
    ...context.features.map((feature) => feature.handlers),
  );

  api.decorateRequest('user', null);
  await limitRate(api, context);

  api.get('/openapi.json', { onSend: compressAnswer }, async () => description);
  for (const operation of operations) {
    const handler = handlers[operation.id];
    if (!handler) throw new Error(`No feature handles ${operation.id}.`);
    serveOperation(api, context, operation, handler);
  }
  api.all('/*', async () => {
    throw notFound('unknown_call', 'There is no such call. /v1/openapi.json lists them all.');
  });
}
