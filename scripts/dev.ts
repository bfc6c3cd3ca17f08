// Run with `node --import tsx/esm`. The `tsx` command would also rewrite Rspack, which copies the
// text of its own functions into bundles.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { develop } from '@guildhall/build/dev';
import { readEnvironment } from '../server/src/core/settings/readEnvironment';
import { build } from './setup/build.js';
import { remoteNames } from './setup/remoteNames.js';
import { fail, ROOT, say } from './setup/run.js';

process.chdir(ROOT);

const remotes = remoteNames();
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !remotes.includes(name));
if (unknown) fail(`There is no remote named "${unknown}". Choose from: ${remotes.join(', ')}.`);

// With remotes named, the server and the other remotes run from builds, made only when stale.
const isEverything = chosen.length === 0;
const hot = isEverything ? remotes : chosen;
const prebuilt = remotes.filter((name) => !hot.includes(name));
build(['data', 'database', 'shell', ...prebuilt, ...(isEverything ? [] : ['server'])]);

say(`Starting the demo club, and compiling the shell and ${hot.join(', ')}`);
const built = ['server/bin/guildhall.js'];
const tsx = createRequire(import.meta.url).resolve('tsx/cli');
await develop({
  folders: hot.map((name) => resolve('remotes', name)),
  port: Number(readEnvironment().PORT ?? 3000),
  server: isEverything ? [tsx, 'watch', '--clear-screen=false', 'server/src/app/main.ts'] : built,
  command: isEverything ? [tsx, 'server/src/app/main.ts'] : built,
});
