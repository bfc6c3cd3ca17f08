import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { serverBundleOptions } from './serverBundleOptions.js';

rmSync('server/dist/chunks', { recursive: true, force: true });
await build({
  ...serverBundleOptions,
  entryPoints: ['server/src/app/main.ts'],
  outdir: 'server/dist',
});
