import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SAMPLE_ACCOUNTS } from '../server/src/app/demo/standIn/accounts';
import { TestClient } from '../server/src/testing/TestClient';
import { shipFeature } from './check-package/shipFeature';
import { Terminal } from './check-package/terminal';

// Installs Guildhall into an empty folder, runs it there, and ships a feature to it as a team would:
// from `npm pack` or, with --git, from this repository's last commit. --keep leaves the folder.

const scratch = mkdtempSync(join(tmpdir(), 'guildhall-package-'));
const club = new Terminal(join(scratch, 'club'));

function source(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL('.')}`;
  return join(scratch, new Terminal('.').run('npm', 'pack', '--pack-destination', scratch));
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

// The servers are out of the terminal's reach, and are stopped as this process exits.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

try {
  mkdirSync(club.folder);
  writeFileSync(join(club.folder, 'package.json'), '{}');
  club.run('npm', 'install', source());

  const demo = await club.start('is open at', 'node_modules/.bin/guildhall', 'demo');
  await visit(demo.address);
  await shipFeature(scratch, club, demo.address);
  assert.equal(await demo.stop(), 0);
  console.log(
    "The installed package serves the demo club and a team's feature, and stops cleanly.",
  );
} finally {
  if (process.argv.includes('--keep')) console.log(`Kept ${scratch}`);
  else rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
