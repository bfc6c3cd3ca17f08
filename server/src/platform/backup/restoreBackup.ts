import { sql } from 'drizzle-orm';
import type { Connection, Database } from '../../core/db/connection';
import { driverError, isStorageFull } from '../../core/db/databaseError';
import {
  appliedMigrations,
  assertKnownHistory,
  listTables,
  MIGRATIONS_TABLE,
  migrate,
  readMigrations,
} from '../../core/db/migrate';
import { OperatorError } from '../../core/OperatorError';
import { users } from '../accounts/tables';
import { withoutForeignKeys, withoutTriggers } from './catalog';
import { loadRows } from './loadRows';
import type { Backup } from './readBackup';
import { sparingMemory } from './sparingMemory';

/** A server that ran once, with nobody signing in, has left tables and secrets behind. */
async function clearUnusedClub(tx: Database): Promise<void> {
  const tables = await listTables(tx);
  if ((await appliedMigrations(tx)).length === 0) {
    if (tables.length === 0) return;
    throw new OperatorError('This database holds tables of another program. Nothing was changed.');
  }
  await tx.execute(sql`lock table ${users}`);
  if ((await tx.$count(users)) > 0) {
    throw new OperatorError(
      'This database already has users, so nothing was changed. Restore into an empty one: ' +
        'set DATABASE_URL or GUILDHALL_DATA_DIR to a new place.',
    );
  }
  for (const table of [...tables, MIGRATIONS_TABLE]) {
    await tx.execute(sql`drop table ${sql.identifier(table)} cascade`);
  }
}

/** Rebuilds the database as it was at the backup's level and migrates it on, all or nothing. */
export async function restoreBackup(
  { exclusively }: Connection,
  backup: Backup,
  migrations = readMigrations(),
): Promise<void> {
  assertKnownHistory('The backup', backup.header.migrations, migrations);
  const restore = (db: Database): Promise<void> =>
    db.transaction(async (tx) => {
      await clearUnusedClub(tx);
      await migrate(tx, migrations.slice(0, backup.header.migrations.length));
      await withoutForeignKeys(tx, () => withoutTriggers(tx, () => loadRows(tx, backup)));
      await migrate(tx, migrations);
    });

  await sparingMemory(() => exclusively(restore)).catch((error) => {
    if (error instanceof OperatorError) throw error;
    const message = isStorageFull(error) ? 'the disk is too full' : driverError(error).message;
    throw new OperatorError(`The backup could not be loaded: ${message}. Nothing was changed.`);
  });
}
