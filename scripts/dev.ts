// Run with `node --import tsx/esm`. The `tsx` command would also rewrite Rspack, which copies the
// text of its own functions into bundles.
import { startDemo } from './dev/startDemo';
import { startDevServer } from './dev/startDevServer';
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
build(['data', 'shell', ...prebuilt, ...(isEverything ? [] : ['server'])]);

say(`Starting the demo club, and compiling the shell and ${hot.join(', ')}`);
const demo = await startDemo({ fromSource: isEverything });
const url = await startDevServer(hot, demo);
console.log(`\nHot reload is on at ${url} (Ctrl-C stops it)\n`);
