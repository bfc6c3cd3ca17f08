import { setFlagsFromString } from 'node:v8';

let underWay = 0;

/**
 * A backup holds little at a time, but V8 would let over 100 MB of what has passed through pile up
 * before it collects any. On a small machine that ends the server.
 */
export function sparingMemory<Result>(work: () => Promise<Result>): Promise<Result> {
  if (underWay++ === 0) setFlagsFromString('--optimize-for-size');
  return work().finally(() => {
    if (--underWay === 0) setFlagsFromString('--no-optimize-for-size');
  });
}
