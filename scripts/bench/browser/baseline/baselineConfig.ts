import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { type Chunk, type Configuration, rspack } from '@rspack/core';
import shellConfig from '../../../../shell/rspack.config';

function isOfRemote(chunk: Chunk): boolean {
  const origins = [...chunk.groupsIterable].flatMap((group) => group.origins);
  return origins.some(({ module }) => module && !module.identifier().includes('/shell/src/'));
}

/** What each remote carries a copy of is here once. The shell's own pages do not wait for it. */
const COMMON = {
  name: 'common',
  chunks: isOfRemote,
  type: /^javascript/,
  test: /node_modules|shared\//,
  minChunks: 3,
};

/** The name that Rspack gives the chunk of a remote's `src/app.ts`. */
export function appChunk(remote: string): string {
  return `${remote}-src-app-ts`;
}

/** As in the product, an area's styles and its most used code come with its first chunk. */
function groupsOf(remote: string): [string, object][] {
  const own = { name: appChunk(remote), test: new RegExp(`remotes/${remote}/src/`), enforce: true };
  return [
    [`${remote}Styles`, { ...own, type: /^css/, priority: 2 }],
    [`${remote}Common`, { ...own, minChunks: 4, priority: 1 }],
  ];
}

/** The shell's own configuration, with the remotes' sources where federation was. */
export function baselineConfig(outputPath: string, remotes: string[]): Configuration {
  const [shell = {}] = shellConfig({}, {});
  const { cacheGroups } = shell.optimization?.splitChunks || {};

  return {
    ...shell,
    output: { ...shell.output, path: outputPath },
    plugins: [
      ...(shell.plugins ?? []).filter((plugin) => !(plugin instanceof ModuleFederationPlugin)),
      new rspack.NormalModuleReplacementPlugin(
        /remotes\/importParcel$/,
        join(import.meta.dirname, 'importParcel.ts'),
      ),
    ],
    optimization: {
      ...shell.optimization,
      splitChunks: {
        maxAsyncRequests: 2,
        cacheGroups: {
          ...cacheGroups,
          common: COMMON,
          ...Object.fromEntries(remotes.flatMap(groupsOf)),
        },
      },
    },
  };
}
