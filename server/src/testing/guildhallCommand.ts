import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packagePath } from '../core/packagePath';
import type { Environment } from '../core/settings/readEnvironment';

export interface CommandOptions {
  /** The folder to run in, which holds `.env` and the data folder. */
  cwd: string;
  env?: Environment;
  /** The checkout whose command it is, if not this one. */
  root?: string;
  /** A program that runs Node in turn, with its arguments. */
  under?: string[];
}

interface Running {
  child: ChildProcess;
  /** Everything printed so far. */
  output(): string;
  exited: Promise<number | null>;
}

interface RunningServer extends Running {
  url: string;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Optimising the embedded database's WebAssembly takes longer than these processes live. */
const NODE_FLAGS = ['--liftoff-only'];

function launch(
  args: string[],
  { cwd, env, root = packagePath(), under = [] }: CommandOptions,
): Running {
  const command = join(root, 'server/bin/guildhall.js');
  const [program = '', ...words] = [...under, process.execPath, ...NODE_FLAGS, command, ...args];
  const child = spawn(program, words, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  return { child, output: () => output, exited: once(child, 'close').then(([status]) => status) };
}

/** Runs the built `guildhall` command to its end. */
export async function runGuildhall(
  args: string[],
  options: CommandOptions,
): Promise<{ status: number | null; output: string }> {
  const { exited, output } = launch(args, options);
  return { status: await exited, output: output() };
}

/** Starts the built server, on a free port unless PORT is given, and waits until it is open. */
export async function startGuildhall(
  command: 'serve' | 'demo',
  options: CommandOptions,
): Promise<RunningServer> {
  const running = launch([command], { ...options, env: { PORT: '0', ...options.env } });
  const url = await new Promise<string>((resolve, reject) => {
    running.child.stdout?.on('data', () => {
      const address = /is open at (http[^\s"]+)[\s"]/.exec(running.output())?.[1];
      if (address) resolve(address);
    });
    running.exited.then(() => reject(new Error(`The server ended:\n${running.output()}`)));
  });
  return {
    ...running,
    url,
    stop(signal = 'SIGINT') {
      running.child.kill(signal);
      return running.exited;
    },
  };
}
