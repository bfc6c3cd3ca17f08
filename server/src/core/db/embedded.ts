import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite, types } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { Connection } from './connection';
import { lockFolder } from './lockFolder';

export function embeddedConnection(client: PGlite): Connection {
  // PGlite's own conversions go byte by byte, which takes half a second for a release's files.
  client.serializers[types.BYTEA] = (bytes) => `\\x${Buffer.from(bytes).toString('hex')}`;
  client.parsers[types.BYTEA] = (text) => Buffer.from(text.slice(2), 'hex');
  return {
    db: drizzle({ client, casing: 'snake_case' }),
    async listen(channel, listener) {
      const stop = await client.listen(channel, listener.onMessage);
      listener.onConnectionChange(true);
      return () => stop();
    },
    exclusively: (work) => work(),
    close: () => client.close(),
  };
}

// Made under another name, so that an interrupted first start leaves no half-made database.
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

export async function openEmbedded(folder: string): Promise<Connection> {
  const dataDir = dirname(folder);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  try {
    if (!existsSync(folder)) await createDatabase(folder);
    const connection = embeddedConnection(await PGlite.create(folder));
    return { ...connection, close: () => connection.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
