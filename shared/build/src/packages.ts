import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Package {
  folder: string;
  name: string;
  version: string;
  dependencies?: Record<string, string>;
}

const HERE = fileURLToPath(new URL('.', import.meta.url));

export function readPackage(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder };
}

/** Not every package exports its package.json, so it is looked for where Node would look. */
function findPackage(name: string, from: string): Package | undefined {
  const folder = createRequire(join(from, 'package.json'))
    .resolve.paths(name)
    ?.map((modules) => join(modules, name))
    .find((path) => existsSync(join(path, 'package.json')));
  return folder ? readPackage(realpathSync(folder)) : undefined;
}

export function requirePackage(name: string, from = HERE): Package {
  const found = findPackage(name, from);
  if (!found) throw new Error(`${name} is not installed. Run "npm install".`);
  return found;
}

/** These packages and all that they depend on, as installed. */
export function withDependencies(roots: Package[]): Package[] {
  const byFolder = new Map(roots.map((root) => [root.folder, root]));
  for (const { folder, dependencies = {} } of byFolder.values()) {
    for (const name of Object.keys(dependencies)) {
      const found = findPackage(name, folder);
      if (found) byFolder.set(found.folder, found);
    }
  }
  return [...byFolder.values()];
}
