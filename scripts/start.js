import { build } from './setup/build.js';
import { install } from './setup/install.js';

install();
build();

// In this process, so that Ctrl-C reaches the server and npm waits for it to stop.
process.argv.splice(2, 0, 'start');
await import(new URL('../server/bin/guildhall.js', import.meta.url).href);
