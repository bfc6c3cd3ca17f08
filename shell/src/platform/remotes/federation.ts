// The shell's side of Module Federation. It lends libraries and consumes none, so it needs only the
// runtime's core, and none of the code that the build plugin would add.
import { LOAD_TIMEOUT_MS, type SharedModule } from '@guildhall/sdk/contract';
import * as runtimeCore from '@module-federation/runtime-core';
import * as jotai from 'jotai';
import React from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import ReactDOM from 'react-dom';
import ReactDOMClient from 'react-dom/client';
import type { ReleaseFile } from './releaseFiles';

/** What a remote's entry leaves in a global. */
interface Container {
  init(shareScope: object): unknown;
  get(module: string): Promise<() => unknown>;
}

const LENT: Record<SharedModule, object> = {
  react: React,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': ReactDOM,
  'react-dom/client': ReactDOMClient,
  jotai,
};

const { shareScopeMap } = new runtimeCore.ModuleFederation({
  name: 'guildhall_shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(LENT).map(([name, module]) => [name, { lib: () => module }]),
  ),
});

// Where a remote that is built with `externalRuntime` looks for it.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

/** A release's chunks are checked by its entry, and the entry is checked here. */
async function startContainer({ url, integrity }: ReleaseFile, name: string): Promise<Container> {
  const script = document.createElement('script');
  script.crossOrigin = 'anonymous';
  script.integrity = integrity ?? '';
  await runtimeCore.loadScript(url, {
    createScriptHook: () => ({ script, timeout: LOAD_TIMEOUT_MS }),
  });
  const container: Container | undefined = Reflect.get(globalThis, name);
  if (!container) throw new Error(`${url} does not define ${name}.`);
  await container.init(shareScopeMap.default ?? {});
  return container;
}

/** By the entry's address, so that an old and a new release can run in one page. */
const containers = new Map<string, Promise<Container>>();

/** Imports a module that a release exposes. After a failure it can be called again. */
export async function importExposed(
  entry: ReleaseFile,
  containerName: string,
  module: string,
): Promise<unknown> {
  const container = containers.get(entry.url) ?? startContainer(entry, containerName);
  containers.set(entry.url, container);
  container.catch(() => containers.delete(entry.url));
  const run = await (await container).get(module);
  return run();
}
