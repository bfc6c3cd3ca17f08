import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { MINUTE, SECOND } from '../clock';
import { OperatorError } from '../OperatorError';

const TIME_LIMITS = {
  headersTimeout: 20 * SECOND,
  requestTimeout: 5 * MINUTE,
  connectionsCheckingInterval: 5 * SECOND,
  // Outlasts a reverse proxy's usual minute, or the proxy would reuse a closing socket.
  keepAliveTimeout: 72 * SECOND,
};
const LONGEST_SILENCE_MS = 5 * MINUTE;
const LONGEST_WAIT_FOR_START_MS = 20 * SECOND;
const MAX_CONNECTIONS = 20_000;
const MAX_UNANSWERED = 32;

interface Listener {
  port: number;
  /** Requests that came earlier have waited for this. */
  serve(app: FastifyInstance): Promise<void>;
  /** Lets the requests under way finish, for at most `graceMs`. */
  close(graceMs: number): Promise<void>;
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): Error {
  if (error.code === 'EADDRINUSE') {
    return new OperatorError(
      `Port ${port} is already in use. Stop the program on it, or set PORT to a free one.`,
    );
  }
  return new OperatorError(
    `Cannot listen on ${host}:${port} (${error.code}). Check HOST and PORT.`,
  );
}

const unanswered = new WeakMap<Socket, number>();

/** Node sets no bound on a client that sends request after request and reads no answer. */
function admit({ socket }: IncomingMessage, response: ServerResponse): boolean {
  const count = (change: number): unknown =>
    unanswered.set(socket, (unanswered.get(socket) ?? 0) + change);
  if (unanswered.get(socket) === MAX_UNANSWERED) socket.destroy();
  count(1);
  response.once('finish', () => count(-1));
  return !socket.destroyed;
}

function refuseWhileStarting(response: ServerResponse): void {
  response.writeHead(503, { 'content-type': 'application/json', 'retry-after': '5' });
  response.end(JSON.stringify({ error: 'The server is still starting.', code: 'starting' }));
}

/** Takes the port before the slow part of starting, so that a busy one is reported at once. */
export async function listen(host: string, port: number): Promise<Listener> {
  const waiting = new Set<ServerResponse>();
  let app: FastifyInstance | undefined;
  const server = createServer(TIME_LIMITS, (request, response) => {
    if (!admit(request, response)) return;
    if (app) return app.routing(request, response);
    waiting.add(response);
    setTimeout(
      () => waiting.delete(response) && refuseWhileStarting(response),
      LONGEST_WAIT_FOR_START_MS,
    ).unref();
  });
  server.timeout = LONGEST_SILENCE_MS;
  server.maxConnections = MAX_CONNECTIONS;

  await once(server.listen({ host, port, backlog: 2048 }), 'listening').catch((error) => {
    throw explain(error, host, port);
  });

  return {
    port: (server.address() as AddressInfo).port,
    async serve(built) {
      await built.ready();
      app = built;
      for (const response of waiting) built.routing(response.req, response);
      waiting.clear();
    },
    async close(graceMs) {
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), app ? graceMs : 0);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(deadline);
      await app?.close();
    },
  };
}
