import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import type { ShellBuild } from '@guildhall/sdk/contract';
import { OperatorError } from '../../../core/OperatorError';
import { packagePath } from '../../../core/packagePath';
import type { Files } from '../builds/files';
import { writeFolder } from '../builds/files';

// A remote outside a clone. Our packages are on no registry, so it carries them in `vendor/`.

type Ranges = Record<string, string>;

export interface Manifest {
  name: string;
  files?: string[];
  scripts?: Ranges;
  dependencies?: Ranges;
  devDependencies?: Ranges;
}

/** By folder. The demo is for development only, but every install runs the build's generator. */
const PACKAGES = [
  ['shared/rules', 'dependencies'],
  ['shared/sdk', 'dependencies'],
  ['shared/ui', 'dependencies'],
  ['shared/build', 'dependencies'],
  ['shell', 'devDependencies'],
  ['.', 'devDependencies'],
] as const;

const SOURCES = ['bin', 'public', 'src', 'index.html', 'rspack.config.ts'];
const NEVER_PACKED = /^(\..*|node_modules|storybook-static)$/;

function readJson<Value>(path: string): Value {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export function toJson(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}

function manifestIn(folder: string): Manifest {
  return readJson(packagePath(folder, 'package.json'));
}

function sorted(ranges: [string, string][]): Ranges {
  return Object.fromEntries(ranges.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Gives each `*` of a third party the range that this Guildhall is made with. */
export function withOurRanges(manifest: Manifest): Manifest {
  const ours: Ranges = Object.assign(
    {},
    ...PACKAGES.map(([folder]) => manifestIn(folder)).flatMap((each) => [
      each.devDependencies,
      each.dependencies,
    ]),
  );
  const fill = (ranges: Ranges = {}): Ranges =>
    sorted(
      Object.entries(ranges).map(([name, range]) => [
        name,
        range === '*' && !name.startsWith('@guildhall/') ? (ours[name] ?? range) : range,
      ]),
    );
  const { dependencies, devDependencies } = manifest;
  return { ...manifest, dependencies: fill(dependencies), devDependencies: fill(devDependencies) };
}

/** The gate refuses a release built with a later version of a library than the shell lends it. */
function sharedLibraries(): Ranges {
  const file = packagePath('shell/dist/shell.json');
  if (!existsSync(file)) throw new OperatorError('The shell is not built. Run "npm run build".');
  const { shared } = readJson<ShellBuild>(file);
  const runtime = shared['@module-federation/runtime-core'] ?? '*';
  return { ...shared, '@module-federation/enhanced': runtime };
}

/** npm would run a package's own scripts as it packs, so it gets a copy that has none. */
async function stage(folder: string, copy: string): Promise<void> {
  const manifest = manifestIn(folder);
  const files = manifest.files ?? [...SOURCES, '!**/*.test.*', '!**/*.stories.*'];
  const filter = (path: string) => !NEVER_PACKED.test(basename(path));
  for (const top of new Set(['LICENSE', ...files.map((pattern) => pattern.split('/')[0] ?? '')])) {
    const source = packagePath(folder, top);
    if (existsSync(source)) await cp(source, join(copy, top), { recursive: true, filter });
  }
  const unused = { scripts: undefined, workspaces: undefined };
  await writeFile(join(copy, 'package.json'), toJson({ ...manifest, ...unused, files }));
}

/** Resolves with a tarball for each of `PACKAGES`, by its path in a project. */
async function packOurs(): Promise<[path: string, content: Buffer][]> {
  const scratch = await mkdtemp(join(tmpdir(), 'guildhall-pack-'));
  try {
    await Promise.all(PACKAGES.map(([folder], index) => stage(folder, join(scratch, `${index}`))));
    const copies = PACKAGES.map((_, index) => `./${index}`);
    // On Windows, npm is a batch file, which only a shell can start.
    const options = { cwd: scratch, shell: process.platform === 'win32' };
    const args = ['pack', ...copies, '--loglevel=error', '--no-json', '--no-dry-run'];
    const { stdout } = await promisify(execFile)('npm', args, options);
    const tarballs = stdout.trim().split(/\r?\n/);
    return await Promise.all(
      tarballs.map(async (name): Promise<[string, Buffer]> => {
        const content = await readFile(join(scratch, name));
        // A lockfile refuses new bytes under an old name.
        const hash = createHash('sha256').update(content).digest('hex').slice(0, 8);
        return [`vendor/${name.replace(/\.tgz$/, `-${hash}.tgz`)}`, content];
      }),
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** A project's files, with our packages among them and in its `package.json`. */
export async function addOurPackages(project: Files): Promise<Files> {
  const manifest: Manifest = JSON.parse(String(project.get('package.json')));
  manifest.dependencies = { ...manifest.dependencies, ...sharedLibraries() };
  const tarballs = await packOurs();
  for (const [index, [folder, kind]] of PACKAGES.entries()) {
    const own: [string, string] = [manifestIn(folder).name, `file:${tarballs[index]?.[0]}`];
    manifest[kind] = sorted([...Object.entries(manifest[kind] ?? {}), own]);
  }
  return new Map([...project, ...tarballs, ['package.json', toJson(manifest)]]);
}

/** Puts this Guildhall's packages in place of those that a project was made with. */
export async function updateProject(folder: string): Promise<void> {
  const vendor = join(folder, 'vendor');
  if (!existsSync(vendor) || !existsSync(join(folder, 'remote.json'))) {
    throw new OperatorError(`${folder} is not a project that "guildhall remote new" made.`);
  }
  const manifest = await readFile(join(folder, 'package.json'));
  const files = await addOurPackages(new Map([['package.json', manifest]]));
  await writeFolder(folder, files);
  for (const name of await readdir(vendor)) {
    const isOurs = /^guildhall-.*-[0-9a-f]{8}\.tgz$/.test(name);
    if (isOurs && !files.has(`vendor/${name}`)) await rm(join(vendor, name));
  }
  console.log(`${folder} now has this Guildhall's packages. Run "npm install" there, and commit.`);
}
