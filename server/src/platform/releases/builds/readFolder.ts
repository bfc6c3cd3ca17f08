import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** A build's files, by their path inside it, with forward slashes. */
export type Files = Map<string, Buffer>;

/** Reads a folder whole. Hidden files and links are left out: no build makes them. */
export async function readFolder(folder: string, prefix = ''): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    if (entry.isFile()) files.set(prefix + entry.name, await readFile(path));
    if (!entry.isDirectory()) continue;
    for (const [name, content] of await readFolder(path, `${prefix}${entry.name}/`)) {
      files.set(name, content);
    }
  }
  return files;
}
