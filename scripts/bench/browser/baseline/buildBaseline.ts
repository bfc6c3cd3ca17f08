import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { promisify } from 'node:util';
import type { Release, ShellBuild } from '@guildhall/sdk/contract';
import { type Compilation, rspack } from '@rspack/core';
import { packagePath } from '../../../../server/src/core/packagePath';
import type { RemoteBuild } from '../../../../server/src/platform/releases/builds/checkBuild';
import { writeFolder } from '../../../../server/src/platform/releases/builds/files';
import { readBundle } from '../../../../server/src/platform/releases/builds/readBundle';
import { appChunk, baselineConfig } from './baselineConfig';

/** What the `import()` of the file with this name fetches, where it is written in `folder`. */
function importedFiles(compilation: Compilation, folder: string, name: string): string[] {
  const group = compilation.chunkGroups.find(({ origins }) =>
    origins.some(
      ({ request = '', module }) =>
        parse(request).name === name && module?.identifier().includes(folder),
    ),
  );
  if (!group) throw new Error(`Nothing in ${folder} imports ${name}.`);
  return [...group.getFiles()];
}

/** Lists the remotes' pages as the shell's own, so the server preloads their code and their data. */
async function addRoutes(
  file: string,
  compilation: Compilation,
  releases: Release[],
): Promise<void> {
  const shell: ShellBuild = JSON.parse(await readFile(file, 'utf8'));
  const main = compilation.entrypoints.get('main')?.getFiles() ?? [];
  for (const { name, manifest } of releases) {
    const app = compilation.namedChunkGroups.get(appChunk(name))?.getFiles() ?? [];
    shell.routes.push(...manifest.routes);
    for (const { path, page } of manifest.routes) {
      if (!page) continue;
      const files = importedFiles(compilation, packagePath('remotes', name), page);
      shell.preload[path] = [...new Set([...app, ...files])].filter((file) => !main.includes(file));
    }
  }
  await writeFile(file, JSON.stringify(shell));
}

/** A release with nothing to preload. It gives the registry the remote's routes, menu and logo. */
function writeManifest(folder: string, { release, files }: RemoteBuild): Promise<void> {
  const plain = Buffer.from(JSON.stringify({ ...release, preload: {} }));
  const dist = join(folder, 'remotes', release.name, 'dist');
  return writeFolder(dist, new Map(files).set('release.json', plain));
}

/** Builds shell and remotes as one app. Resolves with a folder that the server can serve. */
export async function buildBaseline(): Promise<string> {
  const folder = packagePath('.cache/bench/baseline');
  const dist = join(folder, 'shell/dist');
  await rm(folder, { recursive: true, force: true });
  const { remotes } = await readBundle(packagePath());
  const releases = Array.from(remotes.values(), ({ release }) => release);

  const compiler = rspack(baselineConfig(dist, [...remotes.keys()]));
  const stats = await promisify(compiler.run.bind(compiler))();
  if (!stats || stats.hasErrors()) throw new Error(stats?.toString('errors-only'));
  await addRoutes(join(dist, 'shell.json'), stats.compilation, releases);
  await promisify(compiler.close.bind(compiler))();

  for (const remote of remotes.values()) await writeManifest(folder, remote);
  return folder;
}
