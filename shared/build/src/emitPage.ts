import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONTRACT_VERSION, type RouteManifest, type ShellBuild } from '@guildhall/sdk/contract';
import type { Compilation } from '@rspack/core';
import { sharedVersions } from './federation';
import { emitJson, emitText } from './finishBuild';
import { importedFiles, namedFiles, pageFiles } from './pageFiles';

export interface ShellPage extends RouteManifest {
  /** The page is loaded together with the shell's `ApiScope`. */
  usesApi?: boolean;
}

function tagFor(file: string): string {
  if (file.endsWith('.css')) return `<link rel="stylesheet" href="/${file}">`;
  // A deferred script would otherwise queue behind the preloads, which are of no use without it.
  return `<script defer fetchpriority="high" src="/${file}"></script>`;
}

/** The one script that blocks the first paint. As a file, it passes any host's CSP. */
function emitThemeScript(compilation: Compilation): string {
  const code = readFileSync(
    join(compilation.compiler.context, 'src/platform/theme/firstPaint.js'),
    'utf8',
  );
  const file = `assets/theme.${createHash('sha256').update(code).digest('hex').slice(0, 10)}.js`;
  emitText(compilation, file, code);
  return `<script src="/${file}"></script>`;
}

/** By route path, the files that the page needs beyond those that every page has. */
function preloadsOf(compilation: Compilation, routes: ShellPage[]): ShellBuild['preload'] {
  const main = namedFiles(compilation, 'main');
  const withApi = routes.filter(({ usesApi }) => usesApi);
  const byPath = {
    ...pageFiles(compilation, routes),
    ...pageFiles(compilation, withApi, importedFiles(compilation, 'ApiScope')),
  };
  return Object.fromEntries(
    Object.entries(byPath).map(([path, files]) => [
      path,
      files.filter((file) => !main.includes(file)),
    ]),
  );
}

/** Adds `index.html` and `shell.json` to the shell's build. */
export function emitPage(compilation: Compilation, routes: ShellPage[]): void {
  const template = join(compilation.compiler.context, 'index.html');
  compilation.fileDependencies.add(template);

  const main = namedFiles(compilation, 'main');
  const fonts = compilation.getAssets().filter(({ name }) => /-latin-wght.*\.woff2$/.test(name));
  const code = [emitThemeScript(compilation), ...main.map(tagFor)];
  const fontTags = fonts.map(
    ({ name }) => `<link rel="preload" as="font" crossorigin href="/${name}">`,
  );
  // The font comes after the page's own code, which takes the first six connections.
  const page = readFileSync(template, 'utf8')
    .replace('<!-- assets -->', code.join('\n    '))
    .replace('<!-- fonts -->', fontTags.join('\n    '));
  emitText(compilation, 'index.html', page);

  const build: ShellBuild = {
    contract: CONTRACT_VERSION,
    shared: sharedVersions(),
    routes,
    preload: preloadsOf(compilation, routes),
  };
  emitJson(compilation, 'shell.json', build);
}
