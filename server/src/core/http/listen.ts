import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../clock';
import { OperatorError } from '../OperatorError';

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

/** Takes the port before the slow part of starting, so that a busy one is reported at once. */
export async function listen(host: string, port: number): Promise<Listener> {
  const waiting: [IncomingMessage, ServerResponse][] = [];
  let app: FastifyInstance | undefined;
  // Keep-alive outlasts a reverse proxy's usual minute, or the proxy would reuse a closing socket.
  const server = createServer({ keepAliveTimeout: 72 * SECOND }, (request, response) => {
    if (app) app.routing(request, response);
    else waiting.push([request, response]);
  });

  await once(server.listen({ host, port, backlog: 2048 }), 'listening').catch((error) => {
    throw explain(error, host, port);
  });

  return {
    port: (server.address() as AddressInfo).port,
    async serve(built) {
      await built.ready();
      app = built;
      for (const [request, response] of waiting.splice(0)) built.routing(request, response);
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
