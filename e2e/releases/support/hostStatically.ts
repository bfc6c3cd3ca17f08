import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import Fastify, { type FastifyInstance } from 'fastify';
import { contentTypeOf } from '../../../server/src/platform/releases/builds/files';

/** A plain file host, set up as docs/static-hosting.md describes. */
export function hostStatically(folder: string): FastifyInstance {
  const host = Fastify({ forceCloseConnections: true });
  host.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
    const path = request.params['*'];
    const file = join(folder, extname(path) ? path : 'index.html');
    if (!file.startsWith(folder) || !existsSync(file)) return reply.code(404).send();
    return reply
      .header('access-control-allow-origin', '*')
      .type(contentTypeOf(file) ?? 'text/html')
      .send(await readFile(file));
  });
  return host;
}
