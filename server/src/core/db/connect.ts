import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Settings } from '../settings/settings';
import type { Connection } from './connection';
import { connectPostgres } from './postgres';

export function embeddedFolder({ dataDir }: Settings): string {
  return join(dataDir, 'database');
}

export async function connect(settings: Settings, log: Logger): Promise<Connection> {
  if (settings.databaseUrl) {
    return connectPostgres(settings.databaseUrl, settings.databasePoolSize, log);
  }
  // Loaded on demand, so that a club on PostgreSQL does not hold it in memory.
  const { openEmbedded } = await import('./embedded');
  return openEmbedded(embeddedFolder(settings), log);
}
