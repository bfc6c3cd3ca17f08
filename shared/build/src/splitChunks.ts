// Over HTTP/1.1 a browser makes six requests at a time, and every six more cost a round trip. So
// an app is cut into few files.
import { parse } from 'node:path';
import type { RouteManifest } from '@guildhall/sdk/contract';
import type {
  Chunk,
  OptimizationSplitChunksCacheGroup,
  OptimizationSplitChunksOptions,
} from '@rspack/core';

const SCRIPTS = { type: /^javascript/, enforce: true };
const API_CLIENT = /@tanstack|openapi-react-query|sdk[\\/]src[\\/]api|ApiScope/;
const FORM_LIBRARY = /react-hook-form|ui[\\/]src[\\/]editing/;

/** One stylesheet an app: its rules keep their order, whichever page is opened first. */
function stylesIn(chunk: string): OptimizationSplitChunksCacheGroup {
  return { name: chunk, type: /^css/, enforce: true };
}

/** Whether the chunk is that of an `import()` of a file with one of these names. */
function isOneOf(names: Set<string>): (chunk: Chunk) => boolean {
  return (chunk) =>
    [...chunk.groupsIterable].some(({ origins }) =>
      origins.some(({ request = '' }) => names.has(parse(request).name)),
    );
}

/** A page is one file on top of `main`, and `api` and `forms` if it uses them. */
export function shellChunks(): OptimizationSplitChunksOptions {
  return {
    cacheGroups: {
      default: false,
      defaultVendors: false,
      styles: stylesIn('main'),
      api: { ...SCRIPTS, name: 'api', test: API_CLIENT },
      forms: { ...SCRIPTS, name: 'forms', test: FORM_LIBRARY },
    },
  };
}

/** A page is one file on top of `app`, and `forms` if it opens with a form. */
export function remoteChunks(routes: RouteManifest[]): OptimizationSplitChunksOptions {
  const pages = new Set(routes.flatMap(({ page }) => page ?? []));
  const isPage = isOneOf(pages);
  const halfThePages = Math.max(2, Math.ceil(pages.size / 2));
  return {
    cacheGroups: {
      default: false,
      defaultVendors: false,
      styles: stylesIn('app'),
      forms: { ...SCRIPTS, name: 'forms', test: FORM_LIBRARY, priority: 2 },
      // A slot's fill starts from `app` too, and no page carries the fills.
      underSlots: { ...SCRIPTS, name: 'app', chunks: /^(app|slots)$/, minChunks: 2, priority: 1 },
      // Dialogs do not count, or they would bring their controls to every page.
      common: {
        ...SCRIPTS,
        name: 'app',
        chunks: (chunk) => chunk.name === 'slots' || isPage(chunk),
        minChunks: halfThePages,
      },
    },
  };
}
