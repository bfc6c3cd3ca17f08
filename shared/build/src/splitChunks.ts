import type { OptimizationSplitChunksOptions } from '@rspack/core';

/**
 * Over HTTP/1.1 a browser makes six requests at a time, and every six more cost a round trip. So a
 * page is at most two files on top of `first`, the chunk that its app always starts with.
 */
export function splitChunks(
  first: string,
  { takesCommonCode = false } = {},
): OptimizationSplitChunksOptions {
  return {
    maxAsyncRequests: 2,
    cacheGroups: {
      defaultVendors: false,
      // One stylesheet an app: its rules keep their order, whichever page is opened first.
      styles: { name: first, type: /^css/, enforce: true },
      common: takesCommonCode && { name: first, type: /^javascript/, minChunks: 4, enforce: true },
    },
  };
}
