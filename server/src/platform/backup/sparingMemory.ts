import { setFlagsFromString } from 'node:v8';

/**
 * A backup holds little at a time, but V8 would let over 100 MB of what has passed through pile up
 * before it collects any. On a small machine that ends the server.
 */
export function sparingMemory<Result>(work: () => Promise<Result>): Promise<Result> {
  setFlagsFromString('--optimize-for-size');
  return work().finally(() => setFlagsFromString('--no-optimize-for-size'));
}
