import { manifestProblems, type Release, type RemoteManifest } from '@guildhall/sdk/contract';
import manifestSchema from '@guildhall/sdk/remote.schema.json' with { type: 'json' };
import { Ajv2020 } from 'ajv/dist/2020.js';
import semver from 'semver';
import { z } from 'zod';
import { badRequest } from '../../../core/http/failure';
import type { Files } from './files';
import { contentTypeOf, FILE_EXTENSIONS, integrityOf } from './files';
import { readGuardSteps } from './guardSteps';

export interface RemoteBuild {
  release: Release;
  /** The OpenAPI description that it was built against. */
  api: unknown;
  files: Files;
}

/** No segment starts with a dot, so a path can neither climb out nor hide. */
const SAFE_PATH = /^[\w@~-][\w@~.-]*(\/[\w@~-][\w@~.-]*)*$/;

const releaseFile = z.object({
  name: z.string(),
  version: z.string().regex(/^[0-9A-Za-z][0-9A-Za-z.-]{0,39}$/),
  manifest: z.unknown(),
  contract: z.string().refine((version) => semver.valid(version), 'Not a version'),
  shared: z.record(z.string().max(100), z.string().max(100)),
  container: z.string().regex(/^[\w$]{1,100}$/),
  entry: z.string(),
  files: z.array(z.object({ path: z.string(), integrity: z.string(), size: z.number() })),
  preload: z.record(z.string(), z.array(z.string())),
});

const ajv = new Ajv2020();

/** Returns a whole, unaltered build of a remote, or refuses it and names what is wrong. */
export function checkBuild(files: Files): RemoteBuild {
  for (const path of files.keys()) checkPath(path);
  const parsed = releaseFile.safeParse(readJson(files, 'release.json'));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    refuse(`release.json is not valid at "${issue?.path.join('.')}": ${issue?.message}.`);
  }
  const release = { ...parsed.data, manifest: checkManifest(parsed.data.manifest) };
  if (release.name !== release.manifest.name) refuse('release.json gives two different names.');
  checkContents(release, files);
  const api = files.has('openapi.json') ? readJson(files, 'openapi.json') : {};
  if (typeof api !== 'object' || api === null || Array.isArray(api)) {
    refuse('openapi.json is not an OpenAPI description.');
  }
  readGuardSteps(api);
  return { release, api, files };
}

function checkPath(path: string): void {
  if (!SAFE_PATH.test(path)) {
    refuse(`${JSON.stringify(path)} is not a plain path inside the build's folder.`);
  }
  if (!contentTypeOf(path)) {
    refuse(`${path} is not a kind of file that a remote may hold: ${FILE_EXTENSIONS.join(' ')}`);
  }
}

function checkManifest(manifest: unknown): RemoteManifest {
  const isManifest = ajv.compile<RemoteManifest>(manifestSchema);
  if (!isManifest(manifest)) {
    refuse(`${ajv.errorsText(isManifest.errors, { dataVar: 'remote.json' })}.`);
  }
  const problems = manifestProblems(manifest);
  if (problems.length > 0) refuse(problems.join(' '));
  return manifest;
}

function checkContents(release: Release, files: Files): void {
  for (const { path, integrity } of release.files) {
    const content = files.get(path) ?? refuse(`${path} is missing.`);
    if (integrityOf(content) !== integrity) {
      refuse(`${path} was cut short or changed after the build. Build again.`);
    }
  }
  const listed = new Set(release.files.map((file) => file.path));
  const used = [release.entry, ...Object.values(release.preload).flat(), ...files.keys()];
  const stranger = used.find((path) => path !== 'release.json' && !listed.has(path));
  if (stranger !== undefined) refuse(`${stranger} is not one of the files in release.json.`);
}

function readJson(files: Files, path: string): unknown {
  const content = files.get(path) ?? refuse(`${path} is missing. Is this a remote's dist folder?`);
  try {
    return JSON.parse(content.toString(), rejectUnstorable);
  } catch {
    refuse(`${path} is not valid JSON.`);
  }
}

/** PostgreSQL's JSON holds neither NUL nor half a surrogate pair. */
function rejectUnstorable(key: string, value: unknown): unknown {
  const text = typeof value === 'string' ? key + value : key;
  if (text.includes('\0') || /\p{Surrogate}/u.test(text)) throw new SyntaxError();
  return value;
}

function refuse(reason: string): never {
  throw badRequest('invalid_build', reason);
}
