import { execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { listen } from '../core/http/listen';
import { temporaryFolder } from './temporaryFolder';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const NOBODY = 65534;

export async function runSql(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = await new pg.Client(url).connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function freePort(): Promise<number> {
  const listener = await listen('127.0.0.1', 0);
  await listener.close(0);
  return listener.port;
}

/** A folder to run PostgreSQL's programs in. They refuse to run as root. */
function workplace(): SpawnOptions & { cwd: string } {
  const cwd = temporaryFolder();
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const PATH = [
    process.env.PATH,
    '/usr/sbin',
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ].join(':');
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) chownSync(cwd, owner.uid, owner.gid);
  return { cwd, env: { PATH }, stdio: 'ignore', ...owner };
}

async function keepRunning(
  program: string,
  args: string[],
  place: SpawnOptions,
  url: string,
): Promise<number> {
  const child = spawn(program, args, place);
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGQUIT');
    await exited;
  });
  await expect.poll(() => runSql(url, 'select'), { timeout: 60_000 }).toHaveLength(1);
  return Number(child.pid);
}

/** A PostgreSQL that the current test may freeze. It offers TLS, with a certificate signed by itself. */
export async function ownPostgres() {
  const place = workplace();
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const run = (program: string, args: string) => execFileSync(program, args.split(' '), place);
  run('initdb', '-D data --auth trust --username postgres --encoding UTF8 --no-locale --no-sync');
  run(
    'openssl',
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=db -keyout data/server.key -out data/server.crt',
  );
  const args = ['-D', 'data', '-l', '-h', '127.0.0.1', '-p', `${port}`, '-k', place.cwd];
  const postmaster = await keepRunning('postgres', args, place, url);

  const frozen: number[] = [];
  function signal(pid: number, name: NodeJS.Signals): void {
    try {
      process.kill(pid, name);
    } catch {
      // It has ended by itself.
    }
  }
  function thaw(): void {
    for (const pid of frozen.splice(0)) signal(pid, 'SIGCONT');
  }
  onTestFinished(thaw);

  return {
    url,
    thaw,
    freeze(): void {
      signal(postmaster, 'SIGSTOP');
      const children = String(execFileSync('pgrep', ['-P', `${postmaster}`]))
        .trim()
        .split('\n');
      frozen.push(postmaster, ...children.map(Number));
      for (const pid of frozen) signal(pid, 'SIGSTOP');
    },
    /** Resolves with the address of a PgBouncer in front of it. */
    async behindPooler(mode: 'session' | 'transaction'): Promise<string> {
      const poolerPort = await freePort();
      const settings = [
        '[databases]',
        `postgres = host=127.0.0.1 port=${port} user=postgres`,
        '[pgbouncer]',
        'listen_addr = 127.0.0.1',
        `listen_port = ${poolerPort}`,
        'unix_socket_dir =',
        'auth_type = any',
        `pool_mode = ${mode}`,
      ];
      writeFileSync(join(place.cwd, `${mode}.ini`), `${settings.join('\n')}\n`);
      const pooled = url.replace(`${port}`, `${poolerPort}`);
      await keepRunning('pgbouncer', [`${mode}.ini`], place, pooled);
      return pooled;
    },
  };
}
