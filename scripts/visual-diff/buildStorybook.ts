import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, say } from '../setup/run.js';

const CACHE = join(ROOT, '.cache/visual-diff');

export function resolveCommit(name: string): string {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`];
  const { status, stdout } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : fail(`"${name}" is not a commit, branch or tag.`);
}

function npm(cwd: string, args: string[]): void {
  const shell = process.platform === 'win32';
  const { status, stdout, stderr } = spawnSync('npm', args, { cwd, shell, encoding: 'utf8' });
  if (status !== 0) fail(`${stdout}${stderr}\n"npm ${args.join(' ')}" failed in ${cwd}.`);
}

function lockfileOf(folder: string): string {
  return readFileSync(join(folder, 'package-lock.json'), 'utf8');
}

/** A commit's files and its dependencies, leaving the working tree alone. */
function unpack(commit: string, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', join(folder, 'files.tar'), commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'files.tar'], { cwd: folder });
  if (lockfileOf(folder) === lockfileOf(ROOT)) {
    // Packages are found in the checkout above. Only the links to the workspaces must lead here.
    const links = 'node_modules/@guildhall';
    cpSync(join(ROOT, links), join(folder, links), { recursive: true, verbatimSymlinks: true });
  } else {
    say('Installing the dependencies that it had');
    npm(folder, ['ci', '--ignore-scripts', '--prefer-offline', '--no-audit']);
  }
}

/** The folder of a commit's built Storybook, which is kept, or of the working tree's for null. */
export function buildStorybook(commit: string | null): string {
  const built = 'shared/ui/storybook-static';
  const kept = commit ? join(CACHE, commit) : join(ROOT, built);
  if (commit && existsSync(kept)) return kept;

  say(`Building the Storybook of ${commit?.slice(0, 7) ?? 'the working tree'}`);
  const source = commit ? join(CACHE, 'source') : ROOT;
  if (commit) unpack(commit, source);
  npm(source, ['run', 'build-storybook', '-w', 'shared/ui']);
  if (commit) {
    renameSync(join(source, built), kept);
    rmSync(source, { recursive: true });
  }
  return kept;
}
