import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { readShellStyles, type Stylesheet, styleProblems } from '@guildhall/rules/releases/styles';
import type { Compilation } from '@rspack/core';
import { requirePackage } from './packages';

function kitTokens(): string[] {
  const folder = join(requirePackage('@guildhall/ui').folder, 'src/tokens');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.css') && !name.endsWith('.module.css'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** The source files, so that a refusal can name a line. What `public` adds has no source. */
function stylesheets(compilation: Compilation): Stylesheet[] {
  const imported = [...compilation.modules]
    .filter((module) => module.type.startsWith('css'))
    .flatMap((module) => module.nameForCondition() ?? []);
  const copied = compilation
    .getAssets()
    .filter(({ name, info }) => name.endsWith('.css') && info.copied);
  return [
    ...[...new Set(imported)].sort().map((file) => ({
      path: relative(compilation.compiler.context, file),
      text: readFileSync(file, 'utf8'),
      isModule: /\.modules?\.css$/.test(file),
    })),
    ...copied.map(({ name, source }) => ({ path: `public/${name}`, text: String(source.source()) })),
  ];
}

/** Fails the build on CSS that the gate would refuse. */
export function checkStyles(compilation: Compilation, remote: string): void {
  const scripts = compilation
    .getAssets()
    .filter(({ name }) => name.endsWith('.js'))
    .map(({ source }) => String(source.source()));
  const styles = { remote, sheets: stylesheets(compilation), scripts, isBuilt: false };
  for (const problem of styleProblems(styles, readShellStyles(kitTokens()))) {
    compilation.errors.push(new Error(problem));
  }
}
