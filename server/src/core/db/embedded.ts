import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type PGlite, types } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { Logger } from 'pino';
import { HOUR } from '../clock';
import { privateFolder } from '../disk';
import type { Connection } from './connection';
import { DurablePGlite } from './durablePGlite';
import { copyEmptyDatabase } from './emptyDatabase';
import { lockFolder } from './lockFolder';

export function embeddedConnection(client: PGlite): Connection {
  // PGlite's own conversions go byte by byte, which takes half a second for a release's files.
  client.serializers[types.BYTEA] = (bytes) => `\\x${Buffer.from(bytes).toString('hex')}`;
  client.parsers[types.BYTEA] = (text) => Buffer.from(text.slice(2), 'hex');
  const db = drizzle({ client, casing: 'snake_case' });
  return {
    db,
    async listen(channel, listener) {
      const stop = await client.listen(channel, listener.onMessage);
      listener.onConnectionChange(true);
      return () => stop();
    },
    exclusively: (work) => work(db),
    close: () => client.close(),
  };
}

/** PGlite has no background processes, so dead rows and the log would grow for ever. */
async function tidy(client: DurablePGlite): Promise<void> {
  if (client.isShortOfSpace()) return;
  await client.exec('vacuum (analyze)');
  await client.exec('checkpoint');
}

export async function openEmbedded(folder: string, log: Logger): Promise<Connection> {
  const dataDir = dirname(folder);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  try {
    if (!existsSync(folder)) await copyEmptyDatabase(folder);
    // PGlite's files are open to all, so the folder around them is their protection.
    await privateFolder(folder);
    const client = new DurablePGlite(folder);
    await client.waitReady;
    const tidying = setInterval(() => {
      tidy(client).catch((err) => log.error({ err }, 'The database could not be vacuumed'));
    }, HOUR);
    return {
      ...embeddedConnection(client),
      close() {
        clearInterval(tidying);
        return client.close().finally(unlock);
      },
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}
