import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Release } from '@guildhall/sdk/contract';
import { rspack } from '@rspack/core';
import { expect, onTestFinished, test } from 'vitest';
import { remoteTypes } from './description';
import { hashSources } from './hashSources';
import { remoteConfig } from './remoteConfig';

function write(folder: string, files: Record<string, string | object>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
}

/** The smallest remote, in a folder of its own. */
function quiz(files: Record<string, string | object> = {}): string {
  const root = mkdtempSync(join(tmpdir(), 'guildhall-remote-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const modules = join(import.meta.dirname, '../../../node_modules');
  symlinkSync(modules, join(root, 'node_modules'), 'junction');
  const routes = [{ path: '/quiz', title: 'Quiz', access: 'user', page: 'Page' }];
  write(join(root, 'remotes/quiz'), {
    'package.json': { name: 'quiz' },
    'remote.json': { name: 'quiz', basePath: '/quiz', contract: '1.0', routes },
    'src/app.ts': "export default () => import('./Page');",
    'src/Page.ts': 'export const Page = 1;',
    ...files,
  });
  return join(root, 'remotes/quiz');
}

/** Resolves with the build's errors. */
async function build(folder: string): Promise<string[]> {
  const config = remoteConfig(pathToFileURL(join(folder, 'rspack.config.ts')).href)({}, {});
  const compiler = rspack(config);
  const stats = await promisify(compiler.run.bind(compiler))();
  const { errors = [] } = stats?.toJson({ all: false, errors: true }) ?? {};
  await promisify(compiler.close.bind(compiler))();
  return errors.map(({ message }) => message);
}

test('a remote may import a photograph', async () => {
  const folder = quiz({
    'src/team.jpg': 'pixels',
    'src/Page.ts': "export { default as Page } from './team.jpg';",
  });
  expect(await build(folder)).toEqual([]);
  const release: Release = JSON.parse(readFileSync(join(folder, 'dist/release.json'), 'utf8'));
  expect(release.files.map(({ path }) => path).join()).toMatch(/assets\/team\.\w+\.jpg/);
});

test("a remote's own scripts have maps, which they do not name and which hold no source", async () => {
  const folder = quiz();
  expect(await build(folder)).toEqual([]);
  const read = (path: string) => readFileSync(join(folder, 'dist', path), 'utf8');
  const release: Release = JSON.parse(read('release.json'));
  const scripts = release.files.map(({ path }) => path).filter((path) => path.endsWith('.js'));
  const maps = scripts
    .filter((script) => script !== release.entry)
    .map((script) => read(`${script}.map`))
    .join();
  expect(maps).toContain('src/Page.ts');
  expect(maps).not.toContain('export const Page');
  expect(release.files.map(({ path }) => path)).not.toContain(`${release.entry}.map`);
  expect(scripts.map(read).join()).not.toContain('sourceMappingURL');
});

test('the build refuses global selectors and unknown tokens, by file and line', async () => {
  const folder = quiz({
    'src/Page.ts': "import './plain.css'; export { default as Page } from './Page.module.css';",
    'src/Page.module.css': '.page { gap: var(--space-4) }\n.title { color: var(--color-brand) }',
    'src/plain.css': '\nbutton { color: red }',
    'public/print.css': 'h1 { margin: 0 }',
  });
  expect(await build(folder)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/Page\.module\.css:2: --color-brand is not a design token/),
      expect.stringMatching(/plain\.css:2: the selector "button" is global/),
      expect.stringMatching(/public\/print\.css:1: the selector "h1" is global/),
    ]),
  );
});

test("a remote's release changes with its own files and dependencies, and with no one else's", () => {
  const folder = quiz({
    'package.json': { name: 'quiz', dependencies: { dice: '1' } },
    'node_modules/dice/package.json': {
      name: 'dice',
      version: '1.0.0',
      dependencies: { pips: '1' },
    },
    'node_modules/pips/package.json': { name: 'pips', version: '1.0.0' },
  });
  const hashes = [hashSources(folder)];
  write(folder, {
    '../other/package.json': { name: 'other', dependencies: { cards: '1' } },
    '../node_modules/cards/package.json': { name: 'cards', version: '1.0.0' },
    '../../package-lock.json': { packages: { 'node_modules/cards': {} } },
    'src/Page.test.ts': '',
  });
  expect(hashSources(folder)).toBe(hashes[0]);

  for (const path of ['node_modules/pips/package.json', 'src/legacy.js', 'public/logo.jpg']) {
    write(folder, { [path]: { name: 'pips', version: '1.0.1' } });
    hashes.push(hashSources(folder));
  }
  expect(new Set(hashes).size).toBe(4);
});

test("descriptions in a remote's folder give its types, the service's under its address", async () => {
  const describing = (path: string) => ({
    openapi: '3.1.0',
    info: { title: 'Quiz', version: '1' },
    paths: { [path]: { get: { responses: { 200: { description: 'Fine' } } } } },
  });
  const folder = quiz({
    'openapi.yaml': describing('/user'),
    'service/openapi.json': describing('/scores'),
  });
  const [path, types] = await remoteTypes(folder);
  expect(path).toBe(join(folder, 'src/api/schema.gen.ts'));
  expect(types).toMatch(/"\/user": .*"\/services\/quiz\/scores": /s);
});
