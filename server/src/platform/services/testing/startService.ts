import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Context } from '../../plugin/context';
import { connectService } from '../connections';

interface Received {
  method: string | undefined;
  url: string | undefined;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

interface FakeService {
  received: Received[];
  answer(response: ServerResponse, request: Received): void;
  stop(): void;
}

export function json(body: unknown, status = 200): FakeService['answer'] {
  return (response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** A team's service under `/api`, connected to the club until the test ends. */
export async function startService(club: { context: Context }, name: string): Promise<FakeService> {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const received = { method, url, headers, body: await buffer(request) };
    service.received.push(received);
    service.answer(response, received);
  });
  const service: FakeService = {
    received: [],
    answer: json({ fine: true }),
    stop: () => server.close().closeAllConnections(),
  };
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(service.stop);
  const { port } = Object(server.address());
  await connectService(club.context, `${name} http://127.0.0.1:${port}/api/`);
  return service;
}
