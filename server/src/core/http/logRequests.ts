import type { FastifyInstance } from 'fastify';

/** Logs the route's pattern and never the URL, which may hold a login code or a feed's token. */
export function logRequests(app: FastifyInstance): void {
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
