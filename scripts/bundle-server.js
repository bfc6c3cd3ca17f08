import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

// The workspaces are bundled in. The root's dependencies stay outside, and are installed with it.
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('server/dist/chunks', { recursive: true, force: true });
await build({
  entryPoints: ['server/src/main.ts'],
  outdir: 'server/dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(dependencies),
  logLevel: 'warning',
});
