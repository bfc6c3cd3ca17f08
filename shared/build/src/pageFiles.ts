import { parse } from 'node:path';
import type { RouteManifest } from '@guildhall/sdk/contract';
import type { Compilation } from '@rspack/core';

/**
 * By route path, the files of the route's page after `common`. A page is found by the `import()`
 * of the file that has its name.
 */
export function pageFiles(
  compilation: Compilation,
  routes: RouteManifest[],
  common: string[] = [],
): Record<string, string[]> {
  const files: Record<string, string[]> = {};
  for (const { path, page } of routes) {
    if (!page) continue;
    const group = compilation.chunkGroups.find(({ origins }) =>
      origins.some(({ request }) => request && parse(request).name === page),
    );
    if (group) files[path] = [...new Set([...common, ...group.getFiles()])];
    else compilation.errors.push(new Error(`The route ${path} needs an import() of ${page}.`));
  }
  return files;
}
