import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { description } from '../../../server/src/http/description';
import { ApiDescription, type Operation } from '../../../server/src/releases/gate/apiDescription';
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

/**
 * Makes a club's server look like one that offers only the core API, at `prefix` on this host.
 * Returns a list that fills with each addition that the front end sends it nonetheless.
 */
export function proxyCoreApi(host: FastifyInstance, prefix: string, club: () => string): string[] {
  const trespasses: string[] = [];
  host.removeAllContentTypeParsers();
  host.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) => done(null, text));

  host.all(`${prefix}/*`, async (request, reply) => {
    const call = request.url.slice(prefix.length);
    const operation = findOperation(api, request.method, call.replace(/\?.*/, ''));
    if (!operation || operation.capability) {
      trespasses.push(`${request.method} ${call}`);
      return reply.code(404).send({ error: 'Not found' });
    }
    for (const name of additionsSent(operation, request)) {
      trespasses.push(`${name} in ${operation.label}`);
    }
    return forward(`${club()}/v1${call}`, request, reply, operation);
  });
  // The server's answers link to its pictures.
  host.get('/media/*', (request, reply) => forward(club() + request.url, request, reply));
  return trespasses;
}
