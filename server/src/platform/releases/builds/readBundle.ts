import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { ShellBuild } from '@guildhall/sdk/contract';
import { LRUCache } from 'lru-cache';
import { checkBuild, type RemoteBuild } from './checkBuild';
import { type Files, readFolder } from './files';

export interface BundledShell {
  build: ShellBuild;
  template: string;
  files: Files;
}

/** The builds that came with the server, held in memory so that a rebuild cannot disturb it. */
export interface Bundle {
  shell: BundledShell | undefined;
  remotes: Map<string, RemoteBuild>;
  /** Why a build that is there was left out. */
  warnings: string[];
}

/** Tests start hundreds of apps in one process, and each folder is read and hashed once. */
const folders = new LRUCache<string, Bundle>({ max: 4 });

export async function readBundle(bundleDir: string): Promise<Bundle> {
  const remotesDir = join(bundleDir, 'remotes');
  const names = existsSync(remotesDir) ? await readdir(remotesDir) : [];
  const shellDist = join(bundleDir, 'shell/dist');
  const remoteDists = names.sort().map((name) => join(remotesDir, name, 'dist'));
  const stamps = await Promise.all([
    stampOf(join(shellDist, 'shell.json')),
    ...remoteDists.map((dist) => stampOf(join(dist, 'release.json'))),
  ]);

  const key = [bundleDir, ...stamps].join(' ');
  const bundle = folders.get(key) ?? (await readBuilds(shellDist, remoteDists));
  folders.set(key, bundle);
  return bundle;
}

async function stampOf(file: string): Promise<string> {
  if (!existsSync(file)) return 'none';
  const { mtimeMs, ino } = await stat(file);
  return `${ino}@${mtimeMs}`;
}

async function readBuilds(shellDist: string, remoteDists: string[]): Promise<Bundle> {
  const bundle: Bundle = { shell: await readShell(shellDist), remotes: new Map(), warnings: [] };
  for (const dist of remoteDists.filter((folder) => existsSync(folder))) {
    try {
      const build = checkBuild(await readFolder(dist));
      bundle.remotes.set(build.release.name, build);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      bundle.warnings.push(`The build in ${dist} is left out. ${reason}`);
    }
  }
  return bundle;
}

async function readShell(dist: string): Promise<BundledShell | undefined> {
  if (!existsSync(dist)) return undefined;
  const files = await readFolder(dist);
  const [template, description] = [files.get('index.html'), files.get('shell.json')];
  if (!template || !description) return undefined;
  return { build: JSON.parse(description.toString()), template: template.toString(), files };
}
