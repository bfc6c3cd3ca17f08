import { statfsSync } from 'node:fs';
import { chmod, mkdir, open, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';

export const MEGABYTE = 1024 * 1024;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Returns once the file, or the folder's list of names, is on the disk. Windows cannot be asked. */
export async function syncToDisk(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/** A new name survives a power cut only once its folder is synced. */
export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncToDisk(dirname(to));
}

/** Takes rights away from what exists and is ours. Another owner's choice, such as root's, stands. */
export async function withdrawRights(path: string, rights: number): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (!found || found.uid !== process.getuid?.() || !(found.mode & rights)) return;
  await chmod(path, found.mode & ~rights);
}

/** Makes a folder that only its owner can open, or makes one so, and lets nobody else replace it. */
export async function privateFolder(folder: string): Promise<void> {
  const STICKY = 0o1000;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await withdrawRights(folder, 0o077);
  const parent = dirname(folder);
  if (!((await stat(parent)).mode & STICKY)) await withdrawRights(parent, 0o022);
}
