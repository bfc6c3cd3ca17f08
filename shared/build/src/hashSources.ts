import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SHARED = fileURLToPath(new URL('../..', import.meta.url));
const SHIPPED_SOURCE = /(?<!\.test|\.stories)\.(tsx?|css|json|svg|png|webp)$/;

/** A hash of all that can end up in a remote's build, and of nothing about the machine. */
export function hashSources(directory: string): string {
  const hash = createHash('sha256');
  const folders = [directory, ...['build', 'rules', 'sdk', 'ui'].map((name) => join(SHARED, name))];
  for (const folder of folders.map((path) => join(path, 'src'))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((name) => SHIPPED_SOURCE.test(name)).sort()) {
      hash.update(file).update(readFileSync(join(folder, file)));
    }
  }
  for (const file of [join(directory, 'remote.json'), join(SHARED, '../package-lock.json')]) {
    if (existsSync(file)) hash.update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 10);
}
