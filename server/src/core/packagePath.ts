import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This code runs from server/src in a checkout, and from server/dist once bundled.
function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'server/migrations'))) {
    if (folder === dirname(folder)) throw new Error('This installation lacks server/migrations.');
    folder = dirname(folder);
  }
  return folder;
}

const packageRoot = findPackageRoot();

/** The absolute path of a file that ships with Guildhall. */
export function packagePath(...parts: string[]): string {
  return join(packageRoot, ...parts);
}
