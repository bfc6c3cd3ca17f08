#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

// A restore runs in little memory only if V8 is told so before the program loads. On Node 24 its
// young heap would take 200 MB more, and optimising the embedded database's code 400 MB.
if (process.argv[2] === 'restore') {
  setFlagsFromString('--semi-space-growth-factor=1 --no-wasm-tier-up --no-wasm-dynamic-tiering');
}

await import('../dist/main.js');
