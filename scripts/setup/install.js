import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, say } from './run.js';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} Whether npm's record of node_modules matches the lockfile. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (path in installed && installed[path]?.version === version),
  );
}

export function install() {
  if (isInstalled()) return say('Packages are up to date');
  say('Installing packages (about a minute)');
  // Without lifecycle scripts, `prepare` does not build what the caller is about to build.
  run('npm', ['install', '--ignore-scripts', '--include=dev', '--no-save', '--loglevel=error']);
}
