import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { requirePackage } from './packages';

const require = createRequire(import.meta.url);

const SHARED_MODULES = ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client', 'jotai'];

/** Remotes borrow the federation runtime from the shell too, which halves their entry. */
const SHARED_PACKAGES = ['react', 'react-dom', 'jotai', '@module-federation/runtime-core'];

export const FEDERATION_OPTIONS = {
  // The default strategy would fetch every remote at start, and fail with any of them.
  shareStrategy: 'loaded-first',
  manifest: false,
  dts: false,
  dev: false,
} as const;

export const RUNTIME_OPTIMIZATION = { target: 'web', disableSnapshot: true } as const;

/** Versions are not compared in the browser: the server's gate does that before a release is live. */
export function sharedModules<Options>(options: Options): Record<string, Options> {
  const singleton = { ...options, singleton: true, requiredVersion: false };
  return Object.fromEntries(SHARED_MODULES.map((name) => [name, singleton]));
}

export function sharedVersions(): Record<string, string> {
  return Object.fromEntries(SHARED_PACKAGES.map((name) => [name, requirePackage(name).version]));
}

/** Left alone, Rspack picks the runtime's CommonJS build, which cannot be tree-shaken. */
export function runtimeAliases(): Record<string, string> {
  const bundlerRuntime = '@module-federation/webpack-bundler-runtime';
  const runtime = require.resolve('@module-federation/runtime/bundler');
  return {
    '@module-federation/enhanced/runtime$': runtime,
    '@module-federation/runtime': dirname(runtime),
    [require.resolve(bundlerRuntime)]: require.resolve(`${bundlerRuntime}/bundler`),
  };
}
