import { randomInt } from 'node:crypto';

/** Chance in games. Tokens and keys never come from here; see signing/tokens.ts. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

export const systemRandom: Random = { below: (bound) => randomInt(bound) };

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[random.below(items.length)];
  if (item === undefined) throw new Error('Cannot pick from an empty list.');
  return item;
}
