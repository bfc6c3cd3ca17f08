import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Progress goes to stderr, which leaves stdout to `npm pack` and to the server.
 * @param {string} message
 */
export function say(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell });
  if (status === 0) return;
  fail(`"${[program, ...args].join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
}
