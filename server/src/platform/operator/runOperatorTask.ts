import { existsSync } from 'node:fs';
import { systemContext } from '../../app/cli/systemContext';
import { connect, embeddedFolder } from '../../core/db/connect';
import type { Connection } from '../../core/db/connection';
import { FolderInUse } from '../../core/db/lockFolder';
import { appliedMigrations } from '../../core/db/migrate';
import { createLog } from '../../core/log';
import { OperatorError } from '../../core/OperatorError';
import type { Settings } from '../../core/settings/settings';
import { askRunningServer } from './door';
import { performTask, type Task } from './task';

export class NoClubYet extends OperatorError {
  constructor({ databaseUrl, dataDir }: Settings) {
    const place = databaseUrl ? 'the database in DATABASE_URL' : dataDir;
    super(`There is no club in ${place} yet. "guildhall serve" makes one when it first starts.`);
  }
}

/** Does a command's work on the database, or has the server that holds it do so. Never migrates. */
export async function runOperatorTask(settings: Settings, task: Task): Promise<string> {
  if (!settings.databaseUrl && !existsSync(embeddedFolder(settings))) throw new NoClubYet(settings);
  const log = createLog('silent');
  let connection: Connection;
  try {
    connection = await connect(settings, log);
  } catch (error) {
    if (error instanceof FolderInUse) return askRunningServer(settings, task);
    throw error;
  }

  try {
    if ((await appliedMigrations(connection.db)).length === 0) throw new NoClubYet(settings);
    const context = await systemContext(connection, settings, log);
    return await performTask(context, task).finally(context.live.close);
  } finally {
    await connection.close();
  }
}
