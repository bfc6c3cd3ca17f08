import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestProblems, type RemoteManifest } from '@guildhall/sdk/contract';
import schema from '@guildhall/sdk/remote.schema.json';
import { Ajv2020 } from 'ajv/dist/2020.js';

const ajv = new Ajv2020({ allErrors: true });
const isManifest = ajv.compile<RemoteManifest>(schema);

const FILLED_PLACEHOLDER = /\{(\w+|(today|monday)[+-]\d{1,3})\}/g;

/** The server would skip such a call on every visit, and nobody would know. */
function preloadProblems({ routes }: RemoteManifest): string[] {
  return routes
    .flatMap((route) => route.preload ?? [])
    .map((call) => (typeof call === 'string' ? call : call.path))
    .filter((path) => /[{}]/.test(path.replace(FILLED_PLACEHOLDER, '')))
    .map(
      (path) =>
        `The preloaded call ${path} has a placeholder that nothing fills. ` +
        'Use {param}, {today}, {monday}, or a day with an offset such as {monday-14}.',
    );
}

/** Reads a remote's `remote.json`, and throws with everything that is wrong with it. */
export function readManifest(directory: string): RemoteManifest {
  const file = join(directory, 'remote.json');
  const { $schema: _editorHint, ...manifest } = JSON.parse(readFileSync(file, 'utf8'));
  const problems = isManifest(manifest)
    ? [...manifestProblems(manifest), ...preloadProblems(manifest)]
    : (isManifest.errors ?? []).map(
        ({ instancePath, message, params }) =>
          `${instancePath || '/'} ${message} ${JSON.stringify(params)}`,
      );
  if (problems.length > 0) throw new Error([`${file} is not valid:`, ...problems].join('\n- '));
  return manifest;
}
