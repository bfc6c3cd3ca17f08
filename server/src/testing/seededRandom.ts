import { createHash } from 'node:crypto';
import type { Random } from '../core/random';

export function seededRandom(seed: number): Random {
  let draws = 0;
  return {
    below: (bound) =>
      createHash('sha256').update(`${seed} ${draws++}`).digest().readUIntBE(0, 6) % bound,
  };
}
