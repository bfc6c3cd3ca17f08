import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** @returns {string[]} */
export function remoteNames() {
  const folder = join(ROOT, 'remotes');
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, 'remote.json')));
}
