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
    ...copied.map(({ name, source }) => ({
      path: `public/${name}`,
      text: String(source.source()),
    })),
  ];
}

function output(compilation: Compilation, extension: string): Stylesheet[] {
  return compilation
    .getAssets()
    .filter(({ name }) => name.endsWith(extension))
    .map(({ name, source }) => ({ path: name, text: String(source.source()) }));
}

/** Fails the build on CSS that the gate would refuse. The source goes first, since it has lines. */
export function checkStyles(compilation: Compilation, remote: string): void {
  const shell = readShellStyles(kitTokens());
  const scripts = output(compilation, '.js').map(({ text }) => text);
  const check = (sheets: Stylesheet[], isBuilt: boolean) =>
    styleProblems({ remote, sheets, scripts, isBuilt }, shell);
  const inSource = check(stylesheets(compilation), false);
  const problems = inSource.length > 0 ? inSource : check(output(compilation, '.css'), true);
  for (const problem of problems) compilation.errors.push(new Error(problem));
}
