import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readPackage, requirePackage, withDependencies } from './packages';

const INPUTS = ['src', 'public', 'remote.json', 'rspack.config.ts'];
const NEVER_SHIPPED = /^\.|\.(test|stories|gen)\.tsx?$|\.mdx?$/;

function filesIn(folder: string, path: string): string[] {
  if (!existsSync(join(folder, path))) return [];
  if (!statSync(join(folder, path)).isDirectory()) return [path];
  return readdirSync(join(folder, path))
    .filter((name) => !NEVER_SHIPPED.test(name))
    .sort()
    .flatMap((name) => filesIn(folder, `${path}/${name}`));
}

/**
 * A hash of all that can end up in a remote's build: its files, ours, and the versions of the
 * packages that either depends on. Nothing about the machine or about another remote is in it.
 */
export function hashSources(directory: string): string {
  const remote = readPackage(directory);
  const [, ...packages] = withDependencies([remote, requirePackage('@guildhall/build')]);
  const ours = packages
    .filter(({ name }) => name.startsWith('@guildhall/'))
    .sort((a, b) => (a.name < b.name ? -1 : 1));

  const versions = new Set(packages.map(({ name, version }) => `${name}@${version}`));
  const hash = createHash('sha256').update([...versions].sort().join());
  for (const { folder } of [remote, ...ours]) {
    for (const file of INPUTS.flatMap((input) => filesIn(folder, input))) {
      hash.update(file).update(readFileSync(join(folder, file)));
    }
  }
  return hash.digest('hex').slice(0, 10);
}
