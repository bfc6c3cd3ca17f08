import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type { Connection } from '../core/db/connection';
import { embeddedConnection } from '../core/db/embedded';
import { packagePath } from '../core/packagePath';

async function copyPath(): Promise<string> {
  const { dependencies } = JSON.parse(await readFile(packagePath('package.json'), 'utf8'));
  return packagePath(`.cache/empty-pglite-${dependencies['@electric-sql/pglite']}.tar`);
}

/** In memory, with no tables. Setting one up takes seconds, so later ones load a copy of the first. */
export async function createEmbeddedDatabase(): Promise<Connection> {
  const copy = await copyPath();
  if (existsSync(copy)) {
    const loadDataDir = new Blob([await readFile(copy)]);
    return embeddedConnection(await PGlite.create({ loadDataDir }));
  }

  const client = await PGlite.create();
  const dump = await client.dumpDataDir('none');
  const draft = `${copy}.${randomUUID()}`;
  await mkdir(dirname(copy), { recursive: true });
  await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
  await rename(draft, copy);
  return embeddedConnection(client);
}
