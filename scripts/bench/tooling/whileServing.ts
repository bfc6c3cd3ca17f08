import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const OPEN_AT = /(?:is open|is on) at (http\S+)/;

/** Runs an npm script that serves the site, lends its address, and stops it as Ctrl-C would. */
export async function whileServing<Result>(
  folder: string,
  npmArgs: string[],
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  // In a process group of its own, so that the signal reaches what npm starts.
  const child = spawn('npm', npmArgs, {
    cwd: folder,
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = OPEN_AT.exec(line)?.[1];
      if (address) resolve(address);
    });
    closed.then(() => reject(new Error(`"npm ${npmArgs.join(' ')}" ended before it was open.`)));
  });
  try {
    return await use(url);
  } finally {
    if (child.pid) process.kill(-child.pid, 'SIGINT');
    await closed;
  }
}
