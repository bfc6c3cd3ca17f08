import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { description } from '../../../server/src/core/http/description';
import {
  ApiDescription,
  type Operation,
} from '../../../server/src/platform/releases/gate/apiDescription';
import { findOperation, removeAdditions } from './coreApi';

const api = new ApiDescription(description);
const FORWARDED_HEADERS = ['cookie', 'content-type', 'x-csrf-token'];
const JSON_TYPE = 'application/json';

function additionsSent(operation: Operation, request: FastifyRequest): string[] {
  const parameters = operation.parameters.filter(({ name, in: place, 'x-capability': mark }) => {
    const given =
      place === 'header' ? request.headers[name.toLowerCase()] : Object(request.query)[name];
    return mark && given !== undefined;
  });
  const body = request.body ? JSON.parse(String(request.body)) : undefined;
  const fields = removeAdditions(api, operation.body?.content[JSON_TYPE]?.schema, body);
  return [...parameters.map(({ name }) => name), ...fields];
}

async function forward(
  target: string,
  request: FastifyRequest,
  reply: FastifyReply,
  operation?: Operation,
): Promise<FastifyReply> {
  const headers = Object.entries(request.headers)
    .filter(([name]) => FORWARDED_HEADERS.includes(name))
    .map(([name, value]): [string, string] => [name, String(value)]);
  const body = request.body ? String(request.body) : undefined;
  const response = await fetch(target, {
    method: request.method,
    headers,
    body,
    redirect: 'manual',
  });

  reply.code(response.status).header('set-cookie', response.headers.getSetCookie());
  for (const name of ['content-type', 'location', 'cache-control']) {
    if (response.headers.has(name)) reply.header(name, response.headers.get(name));
  }
  const schema = operation?.responses.get(String(response.status))?.content[JSON_TYPE]?.schema;
  if (!schema) return reply.send(Buffer.from(await response.arrayBuffer()));
  const answer = await response.json();
  removeAdditions(api, schema, answer);
  return reply.send(JSON.stringify(answer));
}

/** Passes these GETs on to the club's server as they are. */
export function proxyPaths(host: FastifyInstance, paths: string[], clubUrl: string): void {
  for (const path of paths) {
    host.get(path, (request, reply) => forward(clubUrl + request.url, request, reply));
  }
}

/**
 * The club's server as one that offers only the core API, on an origin of its own. Each addition
 * that the front end sends it nonetheless is named in `trespasses`.
 */
export function proxyCoreApi(clubUrl: string, trespasses: string[]): FastifyInstance {
  const proxy = Fastify({ forceCloseConnections: true });
  proxy.removeAllContentTypeParsers();
  proxy.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) =>
    done(null, text),
  );

  proxy.all('/v1/*', async (request, reply) => {
    reply.headers({
      'access-control-allow-origin': request.headers.origin,
      'access-control-allow-credentials': 'true',
      'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
      'access-control-allow-headers': 'content-type, x-csrf-token',
    });
    if (request.method === 'OPTIONS') return reply.code(204).send();

    const call = request.url.slice('/v1'.length);
    const operation = findOperation(api, request.method, call.replace(/\?.*/, ''));
    if (!operation || operation.capability) {
      trespasses.push(`${request.method} ${call}`);
      return reply.code(404).send({ error: 'Not found' });
    }
    for (const name of additionsSent(operation, request)) {
      trespasses.push(`${name} in ${operation.label}`);
    }
    return forward(clubUrl + request.url, request, reply, operation);
  });
  return proxy;
}
