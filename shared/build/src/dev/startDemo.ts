import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

export interface Demo {
  url: string;
  /** Resolves with the address that the demo calls its own. */
  isOpen: Promise<string>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = Object(probe.address());
  await once(probe.close(), 'close');
  return port;
}

/** Runs `node …program demo` for as long as this process lives. */
export async function startDemo(program: string[]): Promise<Demo> {
  // Chosen here, so that it stays the same through restarts.
  const port = await freePort();
  const child = spawn(process.execPath, [...program, 'demo'], {
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(port) },
    stdio: ['ignore', 'pipe', 'inherit'],
    // Out of the terminal's reach, it gets one signal only. At a second, tsx would kill it outright.
    detached: process.platform !== 'win32',
  });

  // This process ends after the demo, which needs a moment to close its database.
  child.on('exit', (status) => process.exit(status ?? 0));
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'exit']) {
    process.on(event, () => child.killed || child.kill());
  }

  const isOpen = new Promise<string>((resolve) => {
    createInterface(child.stdout).on('line', (line) => {
      // The demo's own address would show the site without hot reload.
      const address = / is open at ([^\s"]+)/.exec(line)?.[1];
      if (address) resolve(address);
      else if (line) console.log(line);
    });
  });
  return { url: `http://127.0.0.1:${port}`, isOpen };
}
