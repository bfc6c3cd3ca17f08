import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestProblems, type RemoteManifest } from '@guildhall/sdk/contract';
import schema from '@guildhall/sdk/remote.schema.json';
import { Ajv2020 } from 'ajv/dist/2020.js';

const ajv = new Ajv2020({ allErrors: true });
const isManifest = ajv.compile<RemoteManifest>(schema);

/** Reads a remote's `remote.json`, and throws with everything that is wrong with it. */
export function readManifest(directory: string): RemoteManifest {
  const file = join(directory, 'remote.json');
  const { $schema: _editorHint, ...manifest } = JSON.parse(readFileSync(file, 'utf8'));
  const problems = isManifest(manifest)
    ? manifestProblems(manifest)
    : (isManifest.errors ?? []).map(
        ({ instancePath, message, params }) =>
          `${instancePath || '/'} ${message} ${JSON.stringify(params)}`,
      );
  if (problems.length > 0) throw new Error([`${file} is not valid:`, ...problems].join('\n- '));
  return manifest;
}
