import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { remoteNames } from './remoteNames.js';
import { fail, ROOT, run, say } from './run.js';

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string[]} inputs Files and folders whose change makes it stale.
 * @property {string} output
 * @property {[string, ...string[]]} command
 */

const NOT_AN_INPUT = /^(node_modules|dist|storybook-static|\..*|.*\.(test|stories)\.tsx?)$/;

/**
 * @param {string} name
 * @param {string} folder
 * @param {string} output
 * @returns {Target}
 */
function app(name, folder, output) {
  return {
    name,
    inputs: [folder, 'shared', 'openapi'],
    output: `${folder}/dist/${output}`,
    command: ['npm', 'run', 'build', '--silent', '--workspace', folder],
  };
}

/** @returns {Target[]} */
function targets() {
  return [
    {
      name: 'data',
      inputs: [
        'scripts/extract-pokebot-data.ts',
        'server/src/features/pokebot/data',
        'server/src/features/pokebot/art/sprites.ts',
        'shared/rules',
      ],
      output: 'server/dist/data',
      command: ['npx', 'tsx', 'scripts/extract-pokebot-data.ts'],
    },
    {
      name: 'database',
      inputs: ['server/src/core/db/emptyDatabase.ts'],
      output: 'server/dist/empty-database',
      command: ['npx', 'tsx', 'scripts/build-empty-database.ts'],
    },
    {
      name: 'server',
      inputs: [
        'server/src',
        'shared/rules',
        'shared/sdk',
        'scripts/bundle-server.js',
        'scripts/serverBundleOptions.js',
      ],
      output: 'server/dist/main.js',
      command: ['node', 'scripts/bundle-server.js'],
    },
    app('shell', 'shell', 'index.html'),
    ...remoteNames().map((name) => app(name, `remotes/${name}`, 'release.json')),
  ];
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * @param {Target} target
 * @returns {string}
 */
function fingerprint({ inputs }) {
  const hash = createHash('sha256');
  for (const file of [...inputs, 'package-lock.json'].flatMap(filesIn)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * Builds what has changed since it was last built.
 * @param {string[]} [only] Names of targets. Without any, all of them.
 */
export function build(only = []) {
  const all = targets();
  const unknown = only.find((name) => !all.some((target) => target.name === name));
  if (unknown) {
    fail(`Cannot build "${unknown}". Choose from: ${all.map(({ name }) => name).join(', ')}.`);
  }

  const stamps = join(ROOT, '.cache/built');
  mkdirSync(stamps, { recursive: true });
  for (const target of all.filter(({ name }) => only.length === 0 || only.includes(name))) {
    const stamp = join(stamps, target.name);
    const current = fingerprint(target);
    const isBuilt = existsSync(join(ROOT, target.output)) && existsSync(stamp);
    if (isBuilt && readFileSync(stamp, 'utf8') === current) {
      say(`${target.name} is up to date`);
      continue;
    }
    say(`Building ${target.name}`);
    writeFileSync(stamp, '');
    const [program, ...args] = target.command;
    run(program, args);
    writeFileSync(stamp, current);
  }
}
