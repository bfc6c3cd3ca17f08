import compress from '@fastify/compress';
import type { Registry } from '@guildhall/sdk/contract';
import { signedInUser } from '../auth/sessions';
import type { Feature } from '../feature';
import { notFound } from '../http/failure';
import { remotesForBrowser, visibleTo } from '../releases/readRegistry';
import { findFile } from './findFile';
import { sendFile } from './sendFile';
import { sendPage } from './sendPage';

/** These folders hold only files whose address changes with their content. */
const IMMUTABLE = /^(assets|remotes)\//;
/** No page's address has an extension, so a script never gets HTML for an answer. */
const FILE = /^(assets|remotes|icons|media)\/|\.[a-z0-9]+$/i;

export const pages: Feature = {
  async routes(app, context) {
    await app.register(compress, { encodings: ['gzip'], globalDecompression: false });

    app.get('/registry.json', async (request, reply): Promise<Registry> => {
      const user = await signedInUser(context, request);
      const remotes = visibleTo(user, await remotesForBrowser(context, request));
      reply.header('cache-control', 'private, no-store');
      return { remotes };
    });

    app.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
      const path = request.params['*'];
      if (!FILE.test(path)) return sendPage({ context, request, reply });
      const file = await findFile(context, path);
      if (!file) throw notFound('unknown_file', 'There is no such file.');
      return sendFile(reply, file, IMMUTABLE.test(path) ? 'immutable' : 'revalidate');
    });
  },
};
