import { type ChildProcess, execFile, fork } from 'node:child_process';
import { cp, mkdtemp, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../../../server/src/core/packagePath';

const COPIED = ['package.json', 'tsconfig.json', 'vitest.config.ts', 'vitest.setup.ts'];
const LINKED = ['node_modules', 'shared', 'openapi'];

/** A team's own clone of the repository, in which a test may edit and build. */
export class Checkout {
  private devServer: ChildProcess | undefined;

  private constructor(readonly folder: string) {}

  static async create(): Promise<Checkout> {
    const folder = await mkdtemp(join(tmpdir(), 'guildhall-checkout-'));
    for (const name of COPIED) await cp(packagePath(name), join(folder, name));
    for (const name of LINKED) await symlink(packagePath(name), join(folder, name), 'junction');
    return new Checkout(folder);
  }

  async copyRemote(name: string): Promise<void> {
    const filter = (path: string) => !['dist', 'node_modules'].includes(basename(path));
    const target = join(this.folder, 'remotes', name);
    await cp(packagePath('remotes', name), target, { recursive: true, filter });
  }

  async edit(path: string, from: string, to: string): Promise<void> {
    const file = join(this.folder, path);
    const text = await readFile(file, 'utf8');
    if (!text.includes(from)) throw new Error(`${path} no longer holds ${from}`);
    // In one step, so that a watching compiler never reads the file empty.
    const draft = join(this.folder, 'draft');
    await writeFile(draft, text.replace(from, to));
    await rename(draft, file);
  }

  /** Rejects with the script's output when it fails. */
  async npmRun(script: string, remote: string): Promise<void> {
    const args = ['run', script, '--workspace', `remotes/${remote}`];
    const options = { cwd: this.folder, shell: process.platform === 'win32' };
    await promisify(execFile)('npm', args, options).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
  }

  /** Serves a remote with hot reload until the checkout is removed. Resolves with the address. */
  serveSource(remote: string, clubUrl: string): Promise<string> {
    const devServer = fork(join(import.meta.dirname, 'serveSource.ts'), [remote, clubUrl], {
      cwd: this.folder,
      execArgv: ['--import', 'tsx/esm'],
      env: { PATH: process.env.PATH, PORT: '0' },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.devServer = devServer;
    return new Promise((resolve, reject) => {
      devServer.once('message', (url) => resolve(String(url)));
      devServer.once('exit', () => reject(new Error('The development server ended.')));
    });
  }

  remove(): Promise<void> {
    this.devServer?.kill();
    return rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
