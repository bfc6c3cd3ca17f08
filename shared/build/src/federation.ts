import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { SHARED_MODULES } from '@guildhall/sdk/contract';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import type { RspackPluginInstance } from '@rspack/core';
import { requirePackage } from './packages';

const require = createRequire(import.meta.url);

/** Remotes borrow the federation runtime from the shell too, which halves their entry. */
const SHARED_PACKAGES = ['react', 'react-dom', 'jotai', '@module-federation/runtime-core'];

/** The shell loads entries itself, from the registry, so its runtime is only there to share. */
export const RUNTIME_FLAGS = {
  ENV_TARGET: JSON.stringify('web'),
  FEDERATION_OPTIMIZE_NO_REMOTE: true,
  FEDERATION_OPTIMIZE_NO_SHARED: false,
  FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
};

interface Container {
  name: string;
  filename: string;
  exposes: Record<string, { import: string; name: string }>;
}

/** Makes a build a remote. */
export function federationPlugin(container: Container): RspackPluginInstance {
  // Versions are not compared in the browser: the server's gate does that before a release is live.
  const borrowed = { import: false, singleton: true, requiredVersion: false } as const;
  return new ModuleFederationPlugin({
    ...container,
    shared: Object.fromEntries(SHARED_MODULES.map((name) => [name, borrowed])),
    shareStrategy: 'loaded-first',
    manifest: false,
    dts: false,
    dev: false,
    experiments: {
      externalRuntime: true,
      optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
    },
  });
}

export function sharedVersions(): Record<string, string> {
  return Object.fromEntries(SHARED_PACKAGES.map((name) => [name, requirePackage(name).version]));
}

/** Left alone, Rspack picks the runtime's CommonJS build, which cannot be tree-shaken. */
export function runtimeAliases(): Record<string, string> {
  const bundlerRuntime = '@module-federation/webpack-bundler-runtime';
  return {
    '@module-federation/runtime': dirname(require.resolve('@module-federation/runtime/bundler')),
    [require.resolve(bundlerRuntime)]: require.resolve(`${bundlerRuntime}/bundler`),
  };
}
