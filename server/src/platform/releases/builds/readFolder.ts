import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

/** A build's files, by their path inside it, with forward slashes. */
export type Files = Map<string, Buffer>;

/** Reads a folder whole. Hidden files and links are left out: no build makes them. */
export async function readFolder(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = relative(folder, path).replaceAll(sep, '/');
    if (entry.isFile() && !/(^|\/)\./.test(name)) files.set(name, await readFile(path));
  }
  return files;
}
