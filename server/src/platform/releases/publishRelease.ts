import { isDeepStrictEqual } from 'node:util';
import type { Release } from '@guildhall/sdk/contract';
import { badRequest, conflict, Failure } from '../../core/http/failure';
import { audit } from '../audit/audit';
import type { Answer, Body, Call } from '../plugin/handlers';
import { checkBuild } from './builds/checkBuild';
import type { Files } from './builds/files';
import { refuseSize } from './builds/files';
import { changeReleases } from './changeReleases';
import { serviceProblems } from './gate/serviceProblems';
import { findRelease, gateProblems, type Lineup, readLineup } from './lineup';
import { actorOf } from './publisher';
import { storeRelease } from './storeRelease';

export async function publishRelease(
  call: Call<'publishRelease'>,
): Promise<Answer<'publishRelease'>> {
  const build = checkBuild(decodeFiles(call.body));
  const { name, version } = build.release;
  if (name !== call.params.remote) {
    throw badRequest('invalid_build', `This is a build of ${name}, not of ${call.params.remote}.`);
  }

  const published = await changeReleases(call.context, async (tx, before) => {
    checkContainer(before, build.release);
    const actor = actorOf(call);
    const isNew = await storeRelease(tx, build, typeof actor === 'string' ? actor : 'an admin');
    const lineup = await readLineup(tx);
    const stored = findRelease(lineup, name, version);
    if (!isDeepStrictEqual(stored.release, build.release)) {
      const message = `${name} ${version} exists with other files, and a version never changes.`;
      throw conflict('version_taken', message);
    }
    if (isNew) {
      const summary = `Published ${name} ${version}.`;
      await audit(tx, { actor, action: 'release.publish', summary, details: { name, version } });
    }
    return { version, isNew, size: stored.size, problems: gateProblems(lineup, stored) };
  });
  const ofServices = await serviceProblems(call.context, name, version);
  return { ...published, problems: [...published.problems, ...ofServices] };
}

function codeOf({ files }: Release): Release['files'] {
  return files.filter(({ path }) => /\.(js|css)$/.test(path));
}

/** A page that has met a container keeps its code, whichever release it then asks for. */
function checkContainer(lineup: Lineup, release: Release): void {
  const twin = lineup
    .flatMap((remote) => remote.releases)
    .filter((other) => other.remote !== release.name || other.version !== release.version)
    .filter((other) => other.release.container === release.container)
    .find((other) => !isDeepStrictEqual(codeOf(other.release), codeOf(release)));
  if (!twin) return;
  throw conflict(
    'container_taken',
    `${twin.remote} ${twin.version} has other code under the container name ${release.container}, ` +
      'and an open tab would keep running it. The name follows the files in src and public and ' +
      'the dependencies in package.json: change one of those, and build again.',
  );
}

function decodeFiles(body: Body<'publishRelease'>): Files {
  const files: Files = new Map(
    body.files.map(({ path, content }) => [path, Buffer.from(content, 'base64')]),
  );
  if (files.size < body.files.length) throw badRequest('invalid_build', 'A path is listed twice.');
  const refusal = refuseSize(files);
  if (refusal) throw new Failure(413, 'too_large', refusal);
  return files;
}
