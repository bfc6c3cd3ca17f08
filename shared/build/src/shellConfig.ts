import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { type Configuration, rspack } from '@rspack/core';
import { baseConfig, type ConfigFactory, forTarget, reactRefresh, type Target } from './baseConfig';
import { emitPage, type ShellPage } from './emitPage';
import { RUNTIME_FLAGS } from './federation';
import { finishBuild } from './finishBuild';
import { shellChunks } from './splitChunks';

const BRAND = dirname(createRequire(import.meta.url).resolve('@guildhall/ui/brand/icon.svg'));

function configureApp(target: Target, routes: ShellPage[]): Configuration {
  const base = baseConfig(target, 'guildhall_shell', target.development);
  return {
    ...base,
    name: 'app',
    entry: './src/main.tsx',
    output: { ...base.output, publicPath: '/', clean: { keep: 'sw.js' } },
    optimization: { ...base.optimization, splitChunks: shellChunks() },
    plugins: [
      new rspack.DefinePlugin(RUNTIME_FLAGS),
      // It also installs the hook in React through which a remote's hot updates render.
      target.development && reactRefresh(),
      new rspack.CopyRspackPlugin({
        patterns: [
          { from: 'public', noErrorOnMissing: true },
          { from: '*.{png,svg}', context: BRAND, to: 'icons' },
        ],
      }),
      finishBuild((compilation) => emitPage(compilation, routes)),
    ],
  };
}

/** The service worker runs apart from the page, so it is built without federation. */
function configureWorker(target: Target): Configuration {
  const base = baseConfig(target, 'guildhall_worker');
  return {
    ...base,
    name: 'worker',
    entry: { sw: './src/platform/pwa/serviceWorker.ts' },
    output: { ...base.output, publicPath: '/', filename: '[name].js', clean: false },
    devServer: false,
  };
}

/** The shell's whole Rspack configuration. `routes` are its own pages, for preloading. */
export function shellConfig(
  configUrl: string,
  routes: ShellPage[],
): ConfigFactory<Configuration[]> {
  return forTarget(configUrl, (target) => [configureApp(target, routes), configureWorker(target)]);
}
