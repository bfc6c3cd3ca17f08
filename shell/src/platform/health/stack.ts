import type { RegistryRelease } from '@guildhall/sdk/contract';

export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Each browser words a frame in its own way, and all end it with `address:line:column`. */
const PLACE = /\b([a-z-]{1,30}:\/\/[^\s()]{1,2000}):([1-9]\d*):([1-9]\d*)\)?$/gm;
const MAX_FRAMES = 10;

/** Innermost first, and each once. */
export function readStack(stack: string): Place[] {
  const found = new Map<string, Place>();
  for (const [, file = '', line, column] of stack.matchAll(PLACE)) {
    found.set(`${file}:${line}:${column}`, { file, line: Number(line), column: Number(column) });
  }
  return [...found.values()];
}

function folderOf({ baseUrl }: RegistryRelease): string {
  return new URL(baseUrl, location.origin).href;
}

/** The release whose code is nearest to the throw. The shell's errors and extensions' have none. */
export function ownerOf(
  places: Place[],
  releases: Iterable<RegistryRelease>,
): RegistryRelease | undefined {
  const known = [...releases];
  return places.flatMap(({ file }) => known.filter((each) => file.startsWith(folderOf(each))))[0];
}

/** The places in this release's files, by their paths in it. No other address leaves the browser. */
export function framesIn(release: RegistryRelease, places: Place[]): Place[] {
  const folder = folderOf(release);
  return places
    .filter(({ file }) => file.startsWith(folder))
    .slice(0, MAX_FRAMES)
    .map((place) => ({ ...place, file: place.file.slice(folder.length) }));
}
