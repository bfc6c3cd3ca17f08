// A peer is the same shell and remotes, shipped another way. The same server gives it
// the same boot data, answers and preloads.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { matchRoute, type Release } from '@guildhall/sdk/contract';
import { type Compilation, type Configuration, rspack } from '@rspack/core';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../../../server/src/core/packagePath';
import { codeTag } from '../../../../server/src/platform/pages/preloadTags';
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

export interface Peer {
  /** For the server to serve. */
  folder: string;
  extend(app: FastifyInstance): void;
}

/** Where the server names a remote's entry, the page preloads the peer's files. */
function preloadFiles(app: FastifyInstance, releases: Release[], filesOf: FilesOf): void {
  const routes = releases.flatMap(({ name, manifest }) =>
    manifest.routes.map(({ path, page }) => ({ path, files: page ? filesOf(name, page) : [] })),
  );
  app.addHook('onSend', async ({ url }, _reply, body) => {
    if (typeof body !== 'string') return body;
    const files = new Set(matchRoute(routes, url)?.route.files);
    const tags = Array.from(files, (file) => codeTag(`/${file}`));
    return body.replace(/<link rel="preload" as="script" href="\/remotes\/[^>]*>/, tags.join(''));
  });
}

/** `build` fills the peer's `shell/dist`. */
export async function writePeer(
  name: string,
  build: (dist: string, releases: Release[]) => Promise<FilesOf>,
): Promise<Peer> {
  const folder = packagePath('.cache/bench', name);
  await rm(folder, { recursive: true, force: true });
  const { remotes } = await readBundle(packagePath());
  const releases = Array.from(remotes.values(), ({ release }) => release);
  const filesOf = await build(join(folder, 'shell/dist'), releases);

  // A release with nothing to preload gives the registry the remote's routes, menu and logo.
  for (const { release, files } of remotes.values()) {
    const plain = Buffer.from(JSON.stringify({ ...release, preload: {} }));
    const dist = join(folder, 'remotes', release.name, 'dist');
    await writeFolder(dist, new Map(files).set('release.json', plain));
  }
  return { folder, extend: (app) => preloadFiles(app, releases, filesOf) };
}
