import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MINUTE, SECOND } from '../clock';
import { isLostRace } from '../db/databaseError';
import type { Operation } from './description';
import { Failure, notFound } from './failure';
import { type Input, readInput } from './readInput';

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

type Handler<Context, User> = (
  call: Input & { context: Context; user: User; request: FastifyRequest; reply: FastifyReply },
) => Promise<unknown>;

/** Whose allowance a request spends. Each instance keeps its own count. */
export interface RateLimit {
  counterOf(request: FastifyRequest): Promise<string>;
  perMinute(counter: string): number;
}

/** What the app knows and HTTP does not: who is calling, what they may do, and how it is done. */
interface Api<Context, User> {
  context: Context;
  /** What `/openapi.json` answers. */
  describe(): Promise<object>;
  /** One that is not offered answers like a path that does not exist. */
  isOffered(operation: Operation): Promise<boolean>;
  operations: Operation[];
  /** By `operationId`. */
  handlers: Record<string, Handler<Context, User>>;
  /** Resolves with the caller, or throws the refusal. */
  authorize(context: Context, request: FastifyRequest, operation: Operation): Promise<User>;
  rateLimit: RateLimit;
}

function unknownCall(): Failure {
  return notFound('unknown_call', 'There is no such call. /v1/openapi.json lists them all.');
}

function serveOperation<Context, User>(
  app: FastifyInstance,
  { context, handlers, authorize, isOffered }: Api<Context, User>,
  operation: Operation,
): void {
  const handler = handlers[operation.id];
  const [mediaType] = Object.keys(operation.responses[200] ?? {});
  app.route({
    method: operation.method,
    url: operation.path.replace(/\{(\w+)\}/g, ':$1'),
    bodyLimit: operation.bodyLimit,
    config: { operation },
    // Before the body is read, so that a stranger learns nothing from validation.
    async onRequest(request) {
      if (!(await isOffered(operation))) throw unknownCall();
      request.setDecorator('user', await authorize(context, request, operation));
    },
    async handler(request, reply) {
      if (!handler) {
        throw new Failure(
          501,
          'not_implemented',
          `${operation.id} is described, but not built yet.`,
        );
      }
      reply.header('cache-control', 'private, no-store');
      const input = readInput(operation, request);
      const call = { context, request, reply, user: request.getDecorator<User>('user'), ...input };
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

export async function limitRate(
  app: FastifyInstance,
  { counterOf, perMinute }: RateLimit,
): Promise<void> {
  await app.register(rateLimit, { global: false });
  const limit = app.rateLimit({
    timeWindow: MINUTE,
    cache: 50_000,
    keyGenerator: counterOf,
    max: (_request, counter) => perMinute(counter),
    errorResponseBuilder(_request, { ttl }) {
      const seconds = Math.ceil(ttl / SECOND);
      return new Failure(429, 'too_fast', `Too many requests. Try again in ${seconds} seconds.`);
    },
  });
  app.addHook('onRequest', limit);
}

/** Serves each operation of the description with the handler that bears its `operationId`. */
export async function serveApi<Context, User>(
  app: FastifyInstance,
  api: Api<Context, User>,
): Promise<void> {
  app.decorateRequest('user', null);
  await limitRate(app, api.rateLimit);

  app.get('/openapi.json', api.describe);
  for (const operation of api.operations) serveOperation(app, api, operation);
  app.all('/*', async () => {
    throw unknownCall();
  });
}
