import { sql } from 'drizzle-orm';
import type { Connection, Database } from '../../core/db/connection';
import { driverError } from '../../core/db/databaseError';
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
import { listColumns, withoutForeignKeys } from './catalog';
import type { Row } from './format';
import type { Backup } from './readBackup';

const BATCH_CHARACTERS = 1_000_000;

interface TableLoader {
  add(row: Row): Promise<void>;
  flush(): Promise<void>;
}

async function tableLoader(tx: Database, table: string, names: string[]): Promise<TableLoader> {
  const types = new Map((await listColumns(tx, table)).map(({ name, type }) => [name, type]));
  const columns = names.map((name) => sql.identifier(name));
  const values = names.map((name, index) => `(value ->> ${index})::${types.get(name) ?? 'text'}`);
  let batch = '';

  async function flush(): Promise<void> {
    if (!batch) return;
    await tx.execute(
      sql`insert into ${sql.identifier(table)} (${sql.join(columns, sql`, `)})
          overriding system value
          select ${sql.raw(values.join())} from jsonb_array_elements(${`[${batch}]`}::text::jsonb)`,
    );
    batch = '';
  }

  return {
    flush,
    async add(row) {
      batch += (batch && ',') + JSON.stringify(row);
      if (batch.length > BATCH_CHARACTERS) await flush();
    },
  };
}

async function loadRows(tx: Database, backup: Backup): Promise<void> {
  let loader: TableLoader | undefined;
  for await (const line of backup.lines()) {
    if (Array.isArray(line)) {
      await loader?.add(line);
      continue;
    }
    await loader?.flush();
    if ('table' in line) {
      loader = await tableLoader(tx, line.table, line.columns);
      continue;
    }
    for (const [name, value] of Object.entries(line.sequences)) {
      await tx.execute(sql`select setval(quote_ident(${name}), ${value}::bigint)`);
    }
  }
}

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
  { db, exclusively }: Connection,
  backup: Backup,
  migrations = readMigrations(),
): Promise<void> {
  assertKnownHistory('The backup', backup.header.migrations, migrations);
  const restore = (): Promise<void> =>
    db.transaction(async (tx) => {
      await clearUnusedClub(tx);
      await migrate(tx, migrations.slice(0, backup.header.migrations.length));
      await withoutForeignKeys(tx, () => loadRows(tx, backup));
      await migrate(tx, migrations);
    });

  await exclusively(restore).catch((error) => {
    if (error instanceof OperatorError) throw error;
    const { message } = driverError(error);
    throw new OperatorError(`The backup could not be loaded: ${message}. Nothing was changed.`);
  });
}
