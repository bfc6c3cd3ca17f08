import { execFile, spawn } from 'node:child_process';
import { existsSync, watchFile } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ownDescriptions, writeTypes } from '../description';
import { readManifest } from '../readManifest';
import { type Demo, freePort, startDemo } from './startDemo';
import { startDevServer } from './startDevServer';

export interface Development {
  /** The remotes to serve from source. */
  folders: string[];
  port: number;
  /** Node's arguments for the `guildhall` that runs the demo. */
  server: string[];
  /** Node's arguments for a `guildhall` that does one thing and ends. */
  command: string[];
}

const SERVICE = 'service/main.ts';

/** Does what an operator and a team would: gives the service a token, connects it and starts it. */
async function startService(folder: string, demo: Demo, command: string[]): Promise<void> {
  const { name } = readManifest(folder);
  async function remote(...args: string[]): Promise<string> {
    const line = [...command, 'remote', ...args, '--demo'];
    return (await promisify(execFile)(process.execPath, line)).stdout.trim();
  }

  const port = await freePort();
  await remote('service', name, `http://127.0.0.1:${port}`);
  const settings = {
    GUILDHALL_URL: await demo.isOpen,
    GUILDHALL_TOKEN: await remote('token', name),
    HOST: '127.0.0.1',
    PORT: String(port),
  };
  const tsx = createRequire(import.meta.url).resolve('tsx/cli');
  const service = spawn(process.execPath, [tsx, 'watch', '--clear-screen=false', SERVICE], {
    cwd: folder,
    env: { ...process.env, ...settings },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  process.on('exit', () => service.kill());
}

/** A mistake in a description is printed, and the last good types stay. */
async function keepTypesFresh(folder: string): Promise<void> {
  const files = ownDescriptions(folder);
  const refresh = () => writeTypes(folder).catch((error: Error) => console.error(error.message));
  for (const file of files) watchFile(file, { interval: 500 }, refresh);
  if (files.length > 0) await refresh();
}

/** Runs the demo club, the real shell and these remotes with their services, until Ctrl-C. */
export async function develop({ folders, port, server, command }: Development): Promise<void> {
  const demo = await startDemo(server);
  await Promise.all(folders.map(keepTypesFresh));
  const url = await startDevServer(folders, demo, port);
  for (const folder of folders.filter((each) => existsSync(join(each, SERVICE)))) {
    await startService(folder, demo, command);
  }
  console.log(`\nHot reload is on at ${url} (Ctrl-C stops it)\n`);
}
