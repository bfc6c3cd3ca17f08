import type { Files } from './readFolder';

const MAX_BYTES = 10 * 1024 * 1024;
const MAX_FILES = 500;

export function sizeOf(files: Files): number {
  return [...files.values()].reduce((sum, content) => sum + content.length, 0);
}

export function refuseSize(files: Files): string | null {
  if (files.size > MAX_FILES) {
    return `The build has ${files.size} files, and a release may have ${MAX_FILES}.`;
  }
  const bytes = sizeOf(files);
  if (bytes <= MAX_BYTES) return null;
  return `The build is ${Math.ceil(bytes / 1024)} kB, and a release may be ${MAX_BYTES / 1024} kB.`;
}
