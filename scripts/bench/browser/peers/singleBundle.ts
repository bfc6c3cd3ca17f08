// The shell and the remotes as one Rspack app, split by route.
import { parse } from 'node:path';
import type { Release } from '@guildhall/sdk/contract';
import type { Chunk, Compilation, OptimizationSplitChunksCacheGroup } from '@rspack/core';
import { packagePath } from '../../../../server/src/core/packagePath';
import { remoteChunks } from '../../../../shared/build/src/splitChunks';
import { compile, type Peer, shellWith, writePeer } from './writePeer';

/** The name that Rspack gives the chunk of a remote's `src/app.ts`. */
function appChunk(remote: string): string {
  return `${remote}-src-app-ts`;
}

function isImportedFrom(folder: string): (chunk: Chunk) => boolean {
  return (chunk) =>
    [...chunk.groupsIterable].some(({ origins }) =>
      origins.some(({ module }) => module?.identifier().includes(folder)),
    );
}

/** What every remote carries a copy of is here once. The shell's own pages do not wait for it. */
const LIBRARIES: OptimizationSplitChunksCacheGroup = {
  name: 'libraries',
  chunks: /-src-app-ts$/,
  type: /^javascript/,
  minChunks: 3,
  priority: 3,
  enforce: true,
};

/** As in the product, an area's styles and its most used code come with its first chunk. */
function groupsOf({ name, manifest }: Release): [string, object][] {
  const { styles, common } = remoteChunks(manifest.routes).cacheGroups ?? {};
  const isPage = isImportedFrom(packagePath('remotes', name));
  const own = {
    name: appChunk(name),
    chunks: (chunk: Chunk) => isPage(chunk) || Boolean(chunk.name?.startsWith(`${name}-src-`)),
  };
  return [
    [`${name}Styles`, { ...styles, ...own, priority: 2 }],
    [`${name}Common`, { ...common, ...own, priority: 1 }],
  ];
}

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

export function buildSingleBundle(): Promise<Peer> {
  return writePeer('single-bundle', async (dist, releases) => {
    const shell = shellWith('importFromBundle.ts', dist);
    const { api, forms, ...others } = Object(shell.optimization?.splitChunks).cacheGroups;
    const cacheGroups = {
      ...others,
      api: { ...api, chunks: isImportedFrom(packagePath('shell/src')) },
      forms: { ...forms, priority: 4 },
      libraries: LIBRARIES,
      ...Object.fromEntries(releases.flatMap(groupsOf)),
    };
    const built = await compile({
      ...shell,
      optimization: { ...shell.optimization, splitChunks: { cacheGroups } },
    });
    const main = built.entrypoints.get('main')?.getFiles() ?? [];
    return (remote, page) =>
      [
        ...(built.namedChunkGroups.get(appChunk(remote))?.getFiles() ?? []),
        ...importedFiles(built, packagePath('remotes', remote), page),
      ].filter((file) => !main.includes(file));
  });
}
