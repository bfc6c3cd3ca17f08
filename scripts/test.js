import { build } from './setup/build.js';
import { ensureChromium, installDebianChromium } from './setup/chromium.js';
import { install } from './setup/install.js';
import { run, say } from './setup/run.js';

const installingChromium = installDebianChromium();
install();
build();
await installingChromium;
await ensureChromium();

say('Running the unit and server tests');
run('npx', ['vitest', 'run', '--exclude', '**/*.slow.test.*']);
say('Running the browser journeys');
run('npx', ['playwright', 'test', '--config', 'e2e', '--grep-invert', '@slow']);
