import { readdir, readFile } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import ts from 'typescript';

/** One import, between paths from the package's `src`. An import of types counts too. */
export interface Import {
  from: string;
  to: string;
}

export interface Layer {
  /** Its folder, or `''` for whatever no other layer holds. */
  folder: string;
  /** Its folders reach each other only through a `public.ts`. */
  isSealed?: boolean;
}

/** Each package's layers, from the top down. */
export const PACKAGES: { root: string; layers: Layer[] }[] = [
  {
    root: 'server/src',
    layers: [
      { folder: '' },
      { folder: 'app' },
      { folder: 'features', isSealed: true },
      { folder: 'platform' },
      { folder: 'core' },
    ],
  },
  {
    root: 'shell/src',
    layers: [{ folder: '' }, { folder: 'app' }, { folder: 'pages' }, { folder: 'platform' }],
  },
  { root: 'shared/rules/src', layers: [{ folder: '', isSealed: true }, { folder: 'common' }] },
];

/** Tests, stories and their helpers put the whole together, so they may import anything. */
const FOR_TESTS = /\.(test|stories)\.|(^|\/)(samples\/|testing[./]|test[A-Z])/;

async function sourceFiles(root: string): Promise<string[]> {
  return (await readdir(root, { recursive: true }))
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => /\.tsx?$/.test(file) && !FOR_TESTS.test(file));
}

export async function readImports(root: string): Promise<Import[]> {
  const imports = (await sourceFiles(root)).map(async (from) =>
    ts
      .preProcessFile(await readFile(join(root, from), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => ({ from, to: posix.join(posix.dirname(from), fileName) }))
      .filter(({ to }) => !to.startsWith('../')),
  );
  return (await Promise.all(imports)).flat();
}

interface Place {
  depth: number;
  /** The folder directly inside the layer. A file beside those folders has none. */
  folder?: string;
}

function placeOf(path: string, layers: Layer[], folders: Set<string>): Place {
  const named = layers.findIndex(({ folder }) => `${path}/`.startsWith(`${folder}/`));
  const depth = named === -1 ? layers.findIndex(({ folder }) => folder === '') : named;
  const steps = path.split('/');
  const length = named === -1 ? 1 : 2;
  const folder = steps.slice(0, length).join('/');
  return { depth, folder: steps.length > length || folders.has(folder) ? folder : undefined };
}

/** The imports that lead from one folder to another, if any do. */
function findWay(steps: Step[], start: string, goal: string): Import[] | undefined {
  const ways = new Map<string, Import[]>([[start, []]]);
  for (const [folder, way] of ways) {
    for (const { from, to, by } of steps) {
      if (from === folder && !ways.has(to)) ways.set(to, [...way, by]);
    }
  }
  return ways.get(goal);
}

interface Step {
  from: string;
  to: string;
  by: Import;
}

function findLoops(steps: Step[]): string[] {
  const loops = new Map<string, string>();
  for (const { from, to, by } of steps) {
    const back = findWay(steps, to, from);
    if (!back) continue;
    const members = [from, ...back.map((each) => steps.find((step) => step.by === each)?.from)];
    const lines = [by, ...back].map((each) => `\n  ${each.from} imports ${each.to}`);
    const name = members.sort().join(', ');
    if (!loops.has(name)) loops.set(name, `${name} import each other in a loop:${lines.join('')}`);
  }
  return [...loops.values()];
}

export function findBreaches(imports: Import[], layers: Layer[]): string[] {
  // An import may name a folder, for its index.
  const folders = new Set(imports.map(({ from }) => posix.dirname(from)));
  const breaches: string[] = [];
  const steps: Step[] = [];

  for (const by of imports) {
    const from = placeOf(by.from, layers, folders);
    const to = placeOf(by.to, layers, folders);
    if (FOR_TESTS.test(`${by.to}.`)) {
      breaches.push(`${by.from} imports ${by.to}, which is for tests.`);
    } else if (to.depth < from.depth) {
      breaches.push(`${by.from} imports ${by.to}, which is in a layer above it.`);
    } else if (to.depth === from.depth && from.folder && to.folder && from.folder !== to.folder) {
      steps.push({ from: from.folder, to: to.folder, by });
      if (layers[to.depth]?.isSealed && by.to !== `${to.folder}/public`) {
        breaches.push(`${by.from} imports ${by.to}. Use a hook, or ${to.folder}/public.ts.`);
      }
    }
  }
  return [...breaches, ...findLoops(steps)];
}

/** What the shell shows where a club lacks an app, so it names paths without relying on them. */
const PLACEHOLDERS = 'platform/routing/placeholders.ts';

/** Files outside the apps' own folders that spell out a page or a call of one. */
export async function findAppPaths(root: string, apps: string[]): Promise<string[]> {
  const path = new RegExp(`['"\`](/v1)?/(${apps.join('|')})(?![\\w-])`);
  const breaches: string[] = [];
  for (const file of await sourceFiles(root)) {
    const isApps = apps.includes(file.replace(/^features\//, '').split('/')[0] ?? '');
    if (isApps || file === PLACEHOLDERS || file.includes('.gen.')) continue;
    const code = (await readFile(join(root, file), 'utf8')).replace(/^\s*(\/\/|\/?\*).*/gm, '');
    const app = path.exec(code)?.[2];
    if (app) breaches.push(`${file} names a path of ${app}, which a club may not have.`);
  }
  return breaches;
}
