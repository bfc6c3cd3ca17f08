import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { PNG } from 'pngjs';
import { footprintPattern } from '../art/drawClue';
import { downloadedDexes, footprintPath } from './library';

const patterns = new LRUCache<string, string>({ max: 1000 });

/** Those whose print is theirs alone. With any other, a right reading could be a wrong guess. */
export async function distinctFootprints(mediaDir: string): Promise<number[]> {
  const owners = new Map<string, number[]>();
  for (const dex of await downloadedDexes(mediaDir, 'footprints')) {
    const path = footprintPath(mediaDir, dex);
    const pattern = patterns.get(path) ?? footprintPattern(PNG.sync.read(await readFile(path)));
    patterns.set(path, pattern);
    owners.set(pattern, [...(owners.get(pattern) ?? []), dex]);
  }
  return [...owners.values()].filter((dexes) => dexes.length === 1).flat();
}
