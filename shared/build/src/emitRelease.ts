import { createHash } from 'node:crypto';
import {
  type BuiltFile,
  CONTRACT_VERSION,
  type Release,
  type RemoteManifest,
} from '@guildhall/sdk/contract';
import type { Compilation } from '@rspack/core';
import { describeRemote } from './description';
import { sharedVersions } from './federation';
import { emitJson } from './finishBuild';
import { namedFiles, pageFiles } from './pageFiles';

function describeFiles(compilation: Compilation): BuiltFile[] {
  return compilation
    .getAssets()
    .map(({ name, source }) => ({
      path: name,
      size: source.size(),
      integrity: `sha384-${createHash('sha384').update(source.buffer()).digest('base64')}`,
    }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Adds `remote.json`, `openapi.json` and `release.json` to a remote's build. */
export async function emitRelease(
  compilation: Compilation,
  manifest: RemoteManifest,
  container: string,
): Promise<void> {
  const { name, routes } = manifest;
  emitJson(compilation, 'remote.json', manifest);
  emitJson(compilation, 'openapi.json', await describeRemote(compilation.compiler.context, name));

  const entry = namedFiles(compilation, container).find((file) => file.endsWith('.js'));
  if (!entry) throw new Error(`The build of ${name} has no entry.`);
  const files = describeFiles(compilation);
  const ranges = Object.entries(sharedVersions()).map(([library, version]) => [
    library,
    `^${version.replace(/\.\d+$/, '.0')}`,
  ]);
  const release: Release = {
    name,
    version: createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 12),
    manifest,
    contract: CONTRACT_VERSION,
    shared: Object.fromEntries(ranges),
    container,
    entry,
    files,
    preload: pageFiles(compilation, routes, namedFiles(compilation, 'app')),
  };
  emitJson(compilation, 'release.json', release);
}
