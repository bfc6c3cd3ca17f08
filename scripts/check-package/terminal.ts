import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';

type Variables = Record<string, string>;

export interface Running {
  /** What followed the words that it was expected to print. */
  address: string;
  /** Ctrl-C. Resolves with its exit status once all that it started has ended. */
  stop(): Promise<number | null>;
}

/** `npx` puts this checkout's programs on the PATH, and a stranger's machine has none of them. */
function environment(variables: Variables): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GUILDHALL_|DISCORD_|DATABASE_URL|npm_config_local_prefix|NODE_PATH)/.test(name),
  );
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const PATH = folders.filter((folder) => !folder.endsWith('node_modules/.bin')).join(delimiter);
  // Our packages must come from the tarballs: `npx` may fetch nothing in their place.
  const npm = { npm_config_loglevel: 'error', npm_config_yes: 'false' };
  return { ...Object.fromEntries(inherited), PATH, ...npm, ...variables };
}

function report(command: string[], began: number): void {
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`${seconds.padStart(6)} s  ${command.join(' ')}`);
}

/** A shell in one folder. Each command is printed with the time that it took. */
export class Terminal {
  constructor(
    readonly folder: string,
    private readonly variables: Variables = {},
  ) {}

  with(variables: Variables): Terminal {
    return new Terminal(this.folder, { ...this.variables, ...variables });
  }

  /** Returns the last line of its standard output, and throws if it fails. */
  run(program: string, ...args: string[]): string {
    const began = performance.now();
    const options = { cwd: this.folder, env: environment(this.variables) };
    const { status, stdout, stderr } = spawnSync(program, args, { ...options, encoding: 'utf8' });
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
    report([program, ...args], began);
    return stdout.trim().split('\n').at(-1) ?? '';
  }

  /** Starts a server, and waits until it prints these words and an address. */
  async start(words: string, program: string, ...args: string[]): Promise<Running> {
    const began = performance.now();
    const child = spawn(program, args, {
      cwd: this.folder,
      env: environment({ PORT: '0', ...this.variables }),
      stdio: ['ignore', 'pipe', 'inherit'],
      detached: true,
    });
    const interrupt = () => child.pid && process.kill(-child.pid, 'SIGINT');
    process.once('exit', interrupt);
    const closed = once(child, 'close').finally(() => process.off('exit', interrupt));

    const address = await new Promise<string>((resolve, reject) => {
      const printed: string[] = [];
      createInterface(child.stdout).on('line', (line) => {
        printed.push(line);
        const found = new RegExp(`${words} ([^\\s,]+)`).exec(line)?.[1];
        if (found) resolve(found);
      });
      closed.then(() => reject(new Error(`${program} ended:\n${printed.join('\n')}`)));
    });
    report([program, ...args], began);
    return {
      address,
      async stop() {
        interrupt();
        return (await closed)[0];
      },
    };
  }
}
