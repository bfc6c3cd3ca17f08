import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { SAMPLE_ACCOUNTS } from '../server/src/app/demo/standIn/accounts';
import { TestClient } from '../server/src/testing/TestClient';

// Installs Guildhall into an empty folder and runs it there: from `npm pack` or, with --git, from
// this repository's last commit.

const scratch = mkdtempSync(join(tmpdir(), 'guildhall-package-'));
const club = join(scratch, 'club');

function npm(cwd: string, ...args: string[]): string {
  return execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' }).trim();
}

function source(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL('.')}`;
  const printed = npm('.', 'pack', '--pack-destination', scratch);
  return join(scratch, printed.split('\n').at(-1) ?? '');
}

async function visit(url: string): Promise<void> {
  const admin = new TestClient(url);
  await admin.logIn(SAMPLE_ACCOUNTS.admin.id);
  const registry = Object((await admin.fetch('/registry.json')).body);
  const names = registry.remotes.map((remote: { name: string }) => remote.name);
  for (const name of ['admin', 'pokebot', 'zephyr']) assert.ok(names.includes(name), name);

  const page = String((await admin.fetch('/pokebot/wordle')).body);
  const assets = Array.from(
    page.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css))"/g),
    ([, path]) => path,
  );
  assert.ok(assets.length > 2, 'The page names no scripts.');
  const { pokemon_sprite } = Object((await admin.get('/pokebot/')).body);
  for (const path of [...assets, pokemon_sprite, '/v1/pokebot/wordle', '/sw.js']) {
    assert.equal((await admin.fetch(path)).status, 200, path);
  }
}

try {
  mkdirSync(club);
  writeFileSync(join(club, 'package.json'), '{}');
  npm(club, 'install', source());

  const demo = spawn(join(club, 'node_modules/.bin/guildhall'), ['demo'], {
    cwd: club,
    env: { PATH: process.env.PATH, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(demo, 'exit');
  let url: string | undefined;
  for await (const line of createInterface(demo.stdout)) {
    url = /is open at (\S+)/.exec(line)?.[1];
    if (url) break;
  }
  assert.ok(url, 'The installed demo did not start.');
  await visit(url).finally(() => demo.kill('SIGINT'));
  assert.deepEqual(await exited, [0, null]);
  console.log('The installed package serves the demo club, and stops cleanly.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
