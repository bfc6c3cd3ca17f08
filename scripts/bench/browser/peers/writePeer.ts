// A peer is the same shell and remotes, shipped another way. The server takes all its pages for the
// shell's own, and so gives them the same boot data, answers and preloads.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Release, RouteManifest, ShellBuild } from '@guildhall/sdk/contract';
import { type Compilation, type Configuration, rspack } from '@rspack/core';
import { packagePath } from '../../../../server/src/core/packagePath';
import { writeFolder } from '../../../../server/src/platform/releases/builds/files';
import { readBundle } from '../../../../server/src/platform/releases/builds/readBundle';
import shellConfig from '../../../../shell/rspack.config';

/** The files under `shell/dist` that a remote's page needs. */
export type FilesOf = (remote: string, page: string) => string[];

export function compile(config: Configuration): Promise<Compilation> {
  const compiler = rspack(config);
  return promisify(compiler.run.bind(compiler))().then((stats) => {
    if (!stats || stats.hasErrors()) throw new Error(stats?.toString('errors-only'));
    return stats.compilation;
  });
}

/** The shell's own configuration, with this file in the place of its `importParcel.ts`. */
export function shellWith(importParcel: string, dist: string): Configuration {
  const [shell = {}] = shellConfig({}, {});
  const swap = new rspack.NormalModuleReplacementPlugin(
    /remotes\/importParcel$/,
    join(import.meta.dirname, importParcel),
  );
  return {
    ...shell,
    output: { ...shell.output, path: dist },
    plugins: [...(shell.plugins ?? []), swap],
  };
}

export async function editFile(path: string, edit: (text: string) => string): Promise<void> {
  await writeFile(path, edit(await readFile(path, 'utf8')));
}

function withRoutes(shell: ShellBuild, releases: Release[], filesOf: FilesOf): ShellBuild {
  const routes: RouteManifest[] = [];
  const preload = { ...shell.preload };
  for (const { name, manifest } of releases) {
    routes.push(...manifest.routes);
    for (const { path, page } of manifest.routes) {
      if (page) preload[path] = [...new Set(filesOf(name, page))];
    }
  }
  return { ...shell, routes: [...shell.routes, ...routes], preload };
}

/** Resolves with a folder that the server can serve. `build` fills its `shell/dist`. */
export async function writePeer(
  name: string,
  build: (dist: string, releases: Release[]) => Promise<FilesOf>,
): Promise<string> {
  const folder = packagePath('.cache/bench', name);
  const dist = join(folder, 'shell/dist');
  await rm(folder, { recursive: true, force: true });
  const { remotes } = await readBundle(packagePath());
  const releases = Array.from(remotes.values(), ({ release }) => release);

  const filesOf = await build(dist, releases);
  await editFile(join(dist, 'shell.json'), (text) =>
    JSON.stringify(withRoutes(JSON.parse(text), releases, filesOf)),
  );
  // A release with nothing to preload gives the registry the remote's routes, menu and logo.
  for (const { release, files } of remotes.values()) {
    const plain = Buffer.from(JSON.stringify({ ...release, preload: {} }));
    const remoteDist = join(folder, 'remotes', release.name, 'dist');
    await writeFolder(remoteDist, new Map(files).set('release.json', plain));
  }
  return folder;
}
