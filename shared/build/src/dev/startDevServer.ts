import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { remoteConfig } from '@guildhall/build';
import { type Configuration, rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import { contentSecurityPolicy } from '../../server/src/core/http/securityHeaders';
import { readEnvironment } from '../../server/src/core/settings/readEnvironment';
import shellConfig from '../../shell/rspack.config';
import { devPath, devRoutes } from './devRoutes';
import type { Demo } from './startDemo';

const SERVING = [{ RSPACK_SERVE: true }, {}] as const;
const FROM_THE_DEMO = ['/v1/', '/demo/', '/media/', '/remotes/', '/healthz'];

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

function configureShell(): Configuration[] {
  const hook = new rspack.BannerPlugin({ banner: DEVTOOLS_HOOK, raw: true, test: /main\.js$/ });
  return shellConfig(...SERVING)
    .filter((config) => config.devServer !== false)
    .map((config) => ({ ...config, plugins: [...(config.plugins ?? []), hook] }));
}

function configureRemote(name: string): Configuration {
  const config = remoteConfig(pathToFileURL(`remotes/${name}/rspack.config.ts`).href)(...SERVING);
  // The files stay in memory, but each app's need a folder of their own there.
  const output = {
    ...config.output,
    path: resolve(`remotes/${name}/dist`),
    publicPath: devPath(name),
  };
  return { ...config, name, output };
}

/** Serves the shell and these remotes from source, in front of the demo. Resolves with its address. */
export async function startDevServer(remotes: string[], demo: Demo): Promise<string> {
  const { PORT = '3000' } = readEnvironment();
  const configs = [...configureShell(), ...remotes.map(configureRemote)];
  const compiler = rspack(
    configs.map((each) => ({ ...each, infrastructureLogging: { level: 'warn' } })),
  );
  const server = new RspackDevServer(
    {
      host: '127.0.0.1',
      port: Number(PORT),
      hot: true,
      static: false,
      compress: false,
      historyApiFallback: true,
      setupExitSignals: false,
      // The overlay needs inline styles. Errors go to the terminal and the console.
      client: { overlay: false, logging: 'warn', webSocketURL: 'auto://0.0.0.0:0/ws' },
      headers: { 'content-security-policy': contentSecurityPolicy() },
      proxy: [{ pathFilter: FROM_THE_DEMO, target: demo.url }],
      setupMiddlewares: (middlewares) => [devRoutes(remotes, demo), ...middlewares],
    },
    compiler,
  );

  const isCompiled = new Promise((done) => compiler.hooks.done.tap('dev', done));
  await server.start();
  await Promise.all([isCompiled, demo.isOpen]);
  return `http://localhost:${Object(server.server?.address()).port}`;
}
