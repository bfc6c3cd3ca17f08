import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { RemoteManifest } from '@guildhall/sdk/contract';
import {
  type Configuration,
  type CopyRspackPluginOptions,
  type RspackPluginInstance,
  rspack,
} from '@rspack/core';
import { baseConfig, type ConfigFactory, forTarget, reactRefresh, type Target } from './baseConfig';
import { checkStyles } from './checkStyles';
import { emitRelease } from './emitRelease';
import { federationPlugin, runtimeAliases } from './federation';
import { finishBuild } from './finishBuild';
import { hashSources } from './hashSources';
import { readManifest } from './readManifest';
import { remoteChunks } from './splitChunks';

const ILLUSTRATIONS = dirname(
  createRequire(import.meta.url).resolve('@guildhall/ui/illustrations/empty.svg'),
);

/** `./app` is `src/app.ts`, and a slot's `./avatarPicker` is `src/avatarPicker.ts`. */
function exposes(manifest: RemoteManifest): Record<string, { import: string; name: string }> {
  const names = ['./app', ...Object.values(manifest.slots ?? {})].map((path) => path.slice(2));
  return Object.fromEntries(
    names.map((name) => [
      `./${name}`,
      { import: `./src/${name}`, name: name === 'app' ? 'app' : 'slots' },
    ]),
  );
}

/** The `public` folder. The home card's logo may also be one of the kit's illustrations. */
function copiedFiles({ homeCard }: RemoteManifest): CopyRspackPluginOptions['patterns'] {
  const own = { from: 'public', noErrorOnMissing: true, priority: 1, force: true };
  if (!homeCard?.logo) return [own];
  return [{ from: homeCard.logo, context: ILLUSTRATIONS, noErrorOnMissing: true }, own];
}

/** For the server, which reads reported stacks with them. They hold no source, and no script names them. */
function sourceMaps(): RspackPluginInstance {
  return new rspack.SourceMapDevToolPlugin({
    test: /\.js$/,
    filename: '[file].map',
    append: false,
    noSources: true,
    moduleFilenameTemplate: '[resource-path]',
    // The entry is federation's code, whose map would spell out the folder that it was built in.
    exclude: /^assets\/entry\./,
  });
}

function configure(target: Target): Configuration {
  const { directory, development } = target;
  const manifest = readManifest(directory);
  // Two releases may meet in one page, so neither globals nor class names may be the same.
  const release = development ? 'dev' : hashSources(directory);
  const container = `guildhall_${manifest.name.replaceAll('-', '_')}_${release}`;
  const base = baseConfig(target, container, development);

  return {
    ...base,
    entry: {},
    resolve: { ...base.resolve, alias: runtimeAliases() },
    output: { ...base.output, publicPath: 'auto', crossOriginLoading: 'anonymous' },
    optimization: {
      ...base.optimization,
      splitChunks: remoteChunks(manifest.routes),
    },
    plugins: [
      federationPlugin({
        name: container,
        filename: development ? 'assets/entry.js' : 'assets/entry.[contenthash:10].js',
        exposes: exposes(manifest),
      }),
      development ? reactRefresh() : new rspack.SubresourceIntegrityPlugin(),
      !development && sourceMaps(),
      new rspack.CopyRspackPlugin({ patterns: copiedFiles(manifest) }),
      finishBuild((compilation) => checkStyles(compilation, manifest.name)),
      finishBuild((compilation) => emitRelease(compilation, manifest, container)),
    ],
  };
}

/** A remote's whole Rspack configuration: `export default remoteConfig(import.meta.url)`. */
export function remoteConfig(configUrl: string): ConfigFactory {
  return forTarget(configUrl, configure);
}
