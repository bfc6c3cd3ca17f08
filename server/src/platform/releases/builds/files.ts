import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, extname, join, relative, sep } from 'node:path';
import type { Body } from '../../plugin/handlers';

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

export async function writeFolder(folder: string, files: Files): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

const known = new WeakMap<Buffer, string>();

/** The Subresource Integrity hash, as builds record it and browsers check it. */
export function integrityOf(content: Buffer): string {
  const integrity =
    known.get(content) ?? `sha384-${createHash('sha384').update(content).digest('base64')}`;
  known.set(content, integrity);
  return integrity;
}

/** The kinds of file that a build may hold. HTML is not one: it would run as a page of the club. */
const CONTENT_TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json; charset=utf-8'],
  ['.map', 'application/json; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.webmanifest', 'application/manifest+json; charset=utf-8'],
  ['.svg', 'image/svg+xml; charset=utf-8'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.ico', 'image/x-icon'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
  ['.mp3', 'audio/mpeg'],
  ['.ogg', 'audio/ogg'],
]);

export const FILE_EXTENSIONS = [...CONTENT_TYPES.keys()];

export function contentTypeOf(path: string): string | undefined {
  return CONTENT_TYPES.get(extname(path));
}

/** A release keeps its source maps for reading stacks, and no browser gets them. */
export function isSourceMap(path: string): boolean {
  return extname(path) === '.map';
}

export function withoutSourceMaps(files: Files): Files {
  return new Map([...files].filter(([path]) => !isSourceMap(path)));
}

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

export function toUpload(files: Files): Body<'publishRelease'> {
  return {
    files: [...files].map(([path, content]) => ({ path, content: content.toString('base64') })),
  };
}
