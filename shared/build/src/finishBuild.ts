import { parse } from 'node:path';
import type { RouteManifest } from '@guildhall/sdk/contract';
import { type Compilation, type RspackPluginFunction, rspack } from '@rspack/core';

/** A plugin that runs once every file has its final name and content. */
export function finishBuild(
  finish: (compilation: Compilation) => void | Promise<void>,
): RspackPluginFunction {
  const name = 'GuildhallFinishBuild';
  const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      compilation.hooks.processAssets.tapPromise({ name, stage }, async () => finish(compilation));
    });
  };
}

export function emitText(compilation: Compilation, path: string, text: string): void {
  compilation.emitAsset(path, new rspack.sources.RawSource(text));
}

export function emitJson(compilation: Compilation, path: string, value: unknown): void {
  emitText(compilation, path, `${JSON.stringify(value, null, 2)}\n`);
}

/** What the `import()` of the source file with this name fetches. */
export function importedFiles(compilation: Compilation, name: string): string[] | undefined {
  const group = compilation.chunkGroups.find(({ origins }) =>
    origins.some(({ request }) => request && parse(request).name === name),
  );
  return group?.getFiles().filter((file) => !file.includes('.hot-update.'));
}

/** By route path, the files of the route's page after `common`. */
export function pageFiles(
  compilation: Compilation,
  routes: RouteManifest[],
  common: string[] = [],
): Record<string, string[]> {
  const byPath: Record<string, string[]> = {};
  for (const { path, page } of routes) {
    if (!page) continue;
    const files = importedFiles(compilation, page);
    if (files) byPath[path] = [...new Set([...common, ...files])];
    else compilation.errors.push(new Error(`The route ${path} needs an import() of ${page}.`));
  }
  return byPath;
}
