import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Look, lookName } from '../art/sprites';

// Where downloaded media lives. Any of it may be missing, and callers then make their own.

export function cryPath(mediaDir: string, dex: number): string {
  return join(mediaDir, 'cries', `${dex}.wav`);
}

export function footprintPath(mediaDir: string, dex: number): string {
  return join(mediaDir, 'footprints', `${dex}.png`);
}

/** Portraits are the same for both sexes. */
export function portraitPath(mediaDir: string, { dex, shiny }: Look, file: string): string {
  return join(mediaDir, 'portraits', lookName({ dex, shiny }), file);
}

export function artistNamesPath(mediaDir: string): string {
  return join(mediaDir, 'portraits', 'credit_names.txt');
}

function isMissing(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ENOENT';
}

export async function readIfPresent(path: string): Promise<Buffer | null> {
  try {
    return await readFile(path);
  } catch (error) {
    if (isMissing(error)) return null;
    throw error;
  }
}

export async function downloadedDexes(
  mediaDir: string,
  kind: 'cries' | 'footprints',
): Promise<number[]> {
  try {
    const files = await readdir(join(mediaDir, kind));
    return files
      .filter((file) => /^\d+\.(wav|png)$/.test(file))
      .map((file) => Number.parseInt(file, 10));
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}
