import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { type Configuration, rspack } from '@rspack/core';
import shellConfig from '../../../../shell/rspack.config';

/** The shell's own configuration, with the remotes' sources where federation was. */
export function baselineConfig(outputPath: string, remotes: string[]): Configuration {
  const [shell = {}] = shellConfig({}, {});
  const splitChunks = shell.optimization?.splitChunks || {};
  // As in the product, a page loads the styles of its own area and not those of the others.
  const stylesheets = remotes.map((name) => [
    name,
    { name, type: /^css/, test: new RegExp(`remotes/${name}/src/`), priority: 1, enforce: true },
  ]);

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
        ...splitChunks,
        cacheGroups: { ...splitChunks.cacheGroups, ...Object.fromEntries(stylesheets) },
      },
    },
  };
}
