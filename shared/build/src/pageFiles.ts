import { parse } from 'node:path';
import type { RouteManifest } from '@guildhall/sdk/contract';
import type { ChunkGroup, Compilation } from '@rspack/core';

function filesOf(group: ChunkGroup): string[] {
  return group.getFiles().filter((file) => !file.includes('.hot-update.'));
}

/** The files of the entry or the exposed module with this name. */
export function namedFiles(compilation: Compilation, name: string): string[] {
  const group = compilation.namedChunkGroups.get(name);
  return group ? filesOf(group) : [];
}

/** What the `import()` of the source file with this name fetches. */
export function importedFiles(compilation: Compilation, name: string): string[] | undefined {
  const group = compilation.chunkGroups.find(({ origins }) =>
    origins.some(({ request }) => request && parse(request).name === name),
  );
  return group && filesOf(group);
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
