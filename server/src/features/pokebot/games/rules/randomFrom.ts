import { createHash } from 'node:crypto';

const BLOCK_BYTES = 4096;

/** The same secret always gives the same numbers, and they tell nothing about the secret. */
export function randomFrom(secret: string): () => number {
  let block = Buffer.alloc(0);
  let drawn = 0;
  return () => {
    if (drawn % BLOCK_BYTES === 0) {
      const hash = createHash('shake256', { outputLength: BLOCK_BYTES });
      block = hash.update(`${secret}:${drawn}`).digest();
    }
    const value = block.readUInt32LE(drawn % BLOCK_BYTES);
    drawn += 4;
    return value / 2 ** 32;
  };
}
