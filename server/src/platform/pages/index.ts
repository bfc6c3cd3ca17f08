import type { Registry } from '@guildhall/sdk/contract';
import { type Failure, notFound } from '../../core/http/failure';
import { wantsPage } from '../../core/http/sendFailure';
import { signedInUser } from '../auth/sessions';
import { describeClub } from '../club/settings';
import type { Feature } from '../plugin/feature';
import { contentTypeOf } from '../releases/builds/files';
import { installationOf } from '../releases/installation';
import { registryForBrowser, visibleTo } from '../releases/readRegistry';
import { clubManifest, findClubIcon } from './clubLook';
import { findFile } from './findFile';
import { ownSummary } from './metaTags';
import { sendFile } from './sendFile';
import { sendPage } from './sendPage';
import { staticCommand } from './static/command';

/** These folders hold only files whose address changes with their content. */
const IMMUTABLE = /^(assets|remotes)\//;
const FILE_FOLDER = /^(assets|remotes|icons|media)\//;

const WEB_MANIFEST = 'manifest.webmanifest';

function noSuchFile(): Failure {
  return notFound('unknown_file', 'There is no such file.');
}

export const pages: Feature = {
  routes(app, context) {
    app.get('/registry.json', async (request, reply): Promise<Registry> => {
      const user = await signedInUser(context, request);
      const { remotes, unclaimed } = await registryForBrowser(context, request);
      reply.header('cache-control', 'private, no-store');
      return { remotes: visibleTo(user, remotes), unclaimed, userId: user?.id ?? null };
    });

    app.get(`/${WEB_MANIFEST}`, async (_request, reply) => {
      const { shell } = await installationOf(context);
      const template = shell?.files.get(WEB_MANIFEST);
      if (!template) throw noSuchFile();
      reply.header('cache-control', 'no-cache').type('application/manifest+json; charset=utf-8');
      const club = await describeClub(context);
      return clubManifest(template, club, ownSummary(context, club));
    });

    app.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
      const path = request.params['*'];
      const file = (await findClubIcon(context, path)) ?? (await findFile(context, path));
      if (file) return sendFile(reply, file, IMMUTABLE.test(path) ? 'immutable' : 'revalidate');
      // A script never gets HTML for an answer, but a person may open a page like /user/node.js.
      const isForFile = FILE_FOLDER.test(path) || contentTypeOf(path) || path === 'index.html';
      if (isForFile && !wantsPage(request)) throw noSuchFile();
      return sendPage({ context, request, reply });
    });
  },
  commands: () => [staticCommand],
};
