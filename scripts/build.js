import { build } from './setup/build.js';

build(process.argv.slice(2));
