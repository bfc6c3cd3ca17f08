import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LOAD_TIMEOUT_MS } from '@guildhall/sdk/contract';
import {
  type Configuration,
  type RspackPluginInstance,
  type RuleSetRule,
  rspack,
} from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';

/** One app's build. */
export interface Target {
  directory: string;
  development: boolean;
}

export type ConfigFactory<Result = Configuration> = (
  env: { RSPACK_SERVE?: boolean },
  argv: { mode?: string },
) => Result;

/** `rspack serve` and `--mode development` make development builds. */
export function forTarget<Result>(
  configUrl: string,
  configure: (target: Target) => Result,
): ConfigFactory<Result> {
  return (env, argv) =>
    configure({
      directory: fileURLToPath(new URL('.', configUrl)),
      development: Boolean(env.RSPACK_SERVE) || argv.mode === 'development',
    });
}

// The first versions with both `light-dark()` and `:has()`, which the tokens and the kit rest on.
const BROWSERS = ['chrome >= 123', 'edge >= 123', 'firefox >= 121', 'safari >= 17.5'];

function typescriptRule(development: boolean, refresh: boolean): RuleSetRule {
  return {
    test: /\.tsx?$/,
    loader: 'builtin:swc-loader',
    options: {
      detectSyntax: 'auto',
      env: { targets: BROWSERS },
      jsc: { transform: { react: { runtime: 'automatic', development, refresh } } },
    },
  };
}

/**
 * Asks V8 to compile a whole file on another thread while it downloads. Otherwise each function
 * stops the main thread when it is first called.
 */
function compileHint(): RspackPluginInstance {
  return new rspack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: /\.js$/,
    stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
}

/** Outside a clone, our own packages are source files in `node_modules`. */
export function reactRefresh(): RspackPluginInstance {
  return new ReactRefreshRspackPlugin({ exclude: /node_modules[\\/](?!@guildhall)/ });
}

/** How every app here is compiled, federated or not. `name` keeps its globals and classes apart. */
export function baseConfig(target: Target, name: string, refresh = false): Configuration {
  const { directory, development } = target;
  const hash = development ? '' : '.[contenthash:10]';
  return {
    context: directory,
    mode: development ? 'development' : 'production',
    target: ['web', 'es2022'],
    devtool: development ? 'cheap-module-source-map' : false,
    lazyCompilation: false,
    performance: false,
    stats: 'errors-warnings',
    // Classes are scoped and the kit is in a cascade layer, so no rule depends on the files' order.
    ignoreWarnings: [/Conflicting order/],
    resolve: { extensions: ['.ts', '.tsx', '.js', '.json'] },
    output: {
      path: join(directory, 'dist'),
      uniqueName: name,
      clean: true,
      filename: `assets/[name]${hash}.js`,
      chunkFilename: `assets/[name]${hash}.js`,
      cssFilename: `assets/[name]${hash}.css`,
      cssChunkFilename: `assets/[name]${hash}.css`,
      assetModuleFilename: 'assets/[name].[contenthash:10][ext]',
      chunkLoadTimeout: LOAD_TIMEOUT_MS,
    },
    module: {
      rules: [
        typescriptRule(development, refresh),
        { test: /\.css$/, type: 'css/auto' },
        { test: /\.(svg|png|jpe?g|gif|webp|avif|ico|woff2?|mp3|ogg)$/i, type: 'asset/resource' },
      ],
      // Custom properties stay global: a module often sets one that another module reads.
      parser: { 'css/auto': { namedExports: false, dashedIdents: false } },
      generator: {
        'css/auto': {
          localIdentHashSalt: name,
          localIdentName: development ? '[name]-[local]-[hash:6]' : '[local]-[hash:6]',
        },
      },
    },
    optimization: {
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
        compileHint(),
      ],
    },
  };
}
