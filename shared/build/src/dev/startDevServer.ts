import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Configuration, rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import type { ConfigFactory } from '../baseConfig';
import { requirePackage } from '../packages';
import { readManifest } from '../readManifest';
import { devPath, devRoutes, productionPolicy } from './devRoutes';
import type { Demo } from './startDemo';

const SERVING = [{ RSPACK_SERVE: true }, {}] as const;
const FROM_THE_DEMO = ['/v1/', '/demo/', '/media/', '/remotes/', '/healthz'];
const NO_SOURCES = ['.git', 'data', 'dist', 'node_modules'];

/**
 * A remote's React Refresh starts long after the shell's React, and finds it in this hook's
 * `renderers`. React's developer tools fill that in; React Refresh's own stand-in does not.
 */
const DEVTOOLS_HOOK = `globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
  renderers: new Map(),
  supportsFiber: true,
  inject(renderer) {
    return this.renderers.set(this.renderers.size + 1, renderer).size;
  },
  onCommitFiberRoot() {},
  onCommitFiberUnmount() {},
};`;

async function loadConfig<Result>(directory: string): Promise<Result> {
  const file = pathToFileURL(join(directory, 'rspack.config.ts'));
  const factory: ConfigFactory<Result> = (await import(file.href)).default;
  return factory(...SERVING);
}

async function configureShell(): Promise<Configuration[]> {
  const hook = new rspack.BannerPlugin({ banner: DEVTOOLS_HOOK, raw: true, test: /main\.js$/ });
  const configs = await loadConfig<Configuration[]>(requirePackage('@guildhall/shell').folder);
  return configs
    .filter((config) => config.devServer !== false)
    .map((config) => ({ ...config, plugins: [...(config.plugins ?? []), hook] }));
}

/** Watched with the rest of a remote's folder, the demo's database would start a build at every write. */
function isNoSource(directory: string, path: string): boolean {
  const [folder = ''] = relative(directory, path).split(sep);
  return NO_SOURCES.includes(folder);
}

async function configureRemote(directory: string): Promise<Configuration> {
  const { name } = readManifest(directory);
  const config = await loadConfig<Configuration>(directory);
  const output = { ...config.output, publicPath: devPath(name) };
  const watchOptions = { ignored: (path: string) => isNoSource(directory, path) };
  return { ...config, name, output, watchOptions };
}

/** Cleaning would delete a hot update that a page is still fetching, which then takes no more. */
function forServing(config: Configuration): Configuration {
  const output = { ...config.output, clean: false };
  return { ...config, output, infrastructureLogging: { level: 'warn' } };
}

/**
 * Serves the shell and the remotes in these folders from source, in front of the demo. Resolves
 * with its address.
 */
export async function startDevServer(folders: string[], demo: Demo, port: number): Promise<string> {
  const names = folders.map((folder) => readManifest(folder).name);
  const configs = [
    ...(await configureShell()),
    ...(await Promise.all(folders.map(configureRemote))),
  ];
  const compiler = rspack(configs.map(forServing));
  const server = new RspackDevServer(
    {
      host: '127.0.0.1',
      port,
      hot: true,
      static: false,
      compress: false,
      historyApiFallback: true,
      setupExitSignals: false,
      // The overlay needs inline styles. Errors go to the terminal and the console.
      client: { overlay: false, logging: 'warn', webSocketURL: 'auto://0.0.0.0:0/ws' },
      proxy: [{ pathFilter: FROM_THE_DEMO, target: demo.url }],
      setupMiddlewares: (middlewares) => [
        productionPolicy(demo),
        devRoutes(names, demo),
        ...middlewares,
      ],
    },
    compiler,
  );

  const isCompiled = new Promise((done) => compiler.hooks.done.tap('dev', done));
  await server.start();
  await Promise.all([isCompiled, demo.isOpen]);
  return `http://localhost:${Object(server.server?.address()).port}`;
}
