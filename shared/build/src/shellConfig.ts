import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { RouteManifest } from '@guildhall/sdk/contract';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { type Configuration, rspack } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { baseConfig } from './baseConfig';
import { emitPage } from './emitPage';
import {
  FEDERATION_OPTIONS,
  RUNTIME_OPTIMIZATION,
  runtimeAliases,
  sharedModules,
} from './federation';
import { finishBuild } from './finishBuild';
import { type ConfigFactory, forTarget, type Target } from './target';

const BRAND = dirname(createRequire(import.meta.url).resolve('@guildhall/ui/brand/icon.svg'));

/** These run before or beside the app, so they are built without federation, under fixed names. */
const PLAIN_SCRIPTS = { sw: './src/pwa/serviceWorker.ts', theme: './src/theme/firstPaint.ts' };

function configureApp(target: Target, routes: RouteManifest[]): Configuration {
  const base = baseConfig(target, 'guildhall_shell', target.development);
  return {
    ...base,
    name: 'app',
    entry: './src/main.tsx',
    resolve: { ...base.resolve, alias: runtimeAliases() },
    output: { ...base.output, publicPath: '/', clean: { keep: /^(sw|theme)\.js$/ } },
    devServer: { hot: true },
    plugins: [
      new ModuleFederationPlugin({
        ...FEDERATION_OPTIONS,
        name: 'guildhall_shell',
        shared: sharedModules({ eager: true }),
        experiments: { provideExternalRuntime: true, optimization: RUNTIME_OPTIMIZATION },
      }),
      // It also installs the hook in React through which a remote's hot updates render.
      target.development && new ReactRefreshRspackPlugin(),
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

function configureScripts(target: Target): Configuration {
  const base = baseConfig(target, 'guildhall_scripts');
  return {
    ...base,
    name: 'scripts',
    entry: PLAIN_SCRIPTS,
    output: { ...base.output, publicPath: '/', filename: '[name].js', clean: false },
    devServer: false,
  };
}

/** The shell's whole Rspack configuration. `routes` are its own pages, for preloading. */
export function shellConfig(
  configUrl: string,
  routes: RouteManifest[],
): ConfigFactory<Configuration[]> {
  return forTarget(configUrl, (target) => [configureApp(target, routes), configureScripts(target)]);
}
