import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONTRACT_VERSION, type RouteManifest, type ShellBuild } from '@guildhall/sdk/contract';
import type { Compilation } from '@rspack/core';
import { sharedVersions } from './federation';
import { emitJson, emitText } from './finishBuild';
import { pageFiles } from './pageFiles';

function entryFiles(compilation: Compilation, entry: string): string[] {
  const files = compilation.entrypoints.get(entry)?.getFiles() ?? [];
  return files.filter((file) => !file.includes('.hot-update.'));
}

function tagFor(file: string): string {
  if (file.endsWith('.css')) return `<link rel="stylesheet" href="/${file}">`;
  return `<script defer src="/${file}"></script>`;
}

/** Adds `index.html` and `shell.json` to the shell's build. */
export function emitPage(compilation: Compilation, routes: RouteManifest[]): void {
  const template = join(compilation.compiler.context, 'index.html');
  compilation.fileDependencies.add(template);

  const main = entryFiles(compilation, 'main');
  const fonts = compilation.getAssets().filter(({ name }) => /-latin-wght.*\.woff2$/.test(name));
  const tags = [
    ...main.map(tagFor),
    ...fonts.map(({ name }) => `<link rel="preload" as="font" crossorigin href="/${name}">`),
  ];
  const page = readFileSync(template, 'utf8').replace('<!-- assets -->', tags.join('\n    '));
  emitText(compilation, 'index.html', page);

  const preload = Object.entries(pageFiles(compilation, routes)).map(([path, files]) => [
    path,
    files.filter((file) => !main.includes(file)),
  ]);
  const build: ShellBuild = {
    contract: CONTRACT_VERSION,
    shared: sharedVersions(),
    routes,
    preload: Object.fromEntries(preload),
  };
  emitJson(compilation, 'shell.json', build);
}
