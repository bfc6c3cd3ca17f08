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
import { listColumns, withoutForeignKeys, withoutTriggers } from './catalog';
import type { Heading } from './format';
import type { Backup, RowPiece } from './readBackup';

const BATCH_BYTES = 48 * 1024;
const BATCHES_AN_INSERT = 10;

interface TableLoader {
  add(piece: RowPiece): Promise<void>;
  flush(): Promise<void>;
}

/** PostgreSQL puts the pieces together and parses the rows, so a long one never has to fit in here. */
async function tableLoader(tx: Database, { table, columns }: Heading): Promise<TableLoader> {
  const types = new Map((await listColumns(tx, table)).map(({ name, type }) => [name, type]));
  const names = sql.join(
    columns.map((name) => sql.identifier(name)),
    sql`, `,
  );
  const values = columns.map((name, index) => `(value ->> ${index})::${types.get(name) ?? 'text'}`);
  let batch: Buffer[] = [];
  let [unsent, sent] = [0, 0];

  async function send(): Promise<void> {
    const text = Buffer.concat(batch).toString('base64');
    await tx.execute(
      sql`insert into restored_pieces values (${sent++}, decode(${text}, 'base64'))`,
    );
    [batch, unsent] = [[], 0];
  }

  async function flush(): Promise<void> {
    await send();
    await tx.execute(
      sql`insert into ${sql.identifier(table)} (${names}) overriding system value
          select ${sql.raw(values.join())}
          from (select string_agg(bytes, '' order by position) as lines from restored_pieces) as joined,
            jsonb_array_elements(
              ('[' || replace(rtrim(convert_from(lines, 'UTF8'), chr(10)), chr(10), ',') || ']')::jsonb)`,
    );
    await tx.execute(sql`truncate restored_pieces`);
    sent = 0;
  }

  return {
    flush,
    async add({ bytes, endsRow }) {
      batch.push(bytes);
      unsent += bytes.length;
      if (endsRow && sent >= BATCHES_AN_INSERT) await flush();
      else if (unsent > BATCH_BYTES) await send();
    },
  };
}

async function loadRows(tx: Database, backup: Backup): Promise<void> {
  await tx.execute(
    sql`create temporary table restored_pieces (position int, bytes bytea) on commit drop`,
  );
  await tx.execute(sql`alter table restored_pieces alter bytes set storage external`);
  let loader: TableLoader | undefined;
  for await (const part of backup.body()) {
    if ('bytes' in part) {
      await loader?.add(part);
      continue;
    }
    await loader?.flush();
    if ('table' in part) {
      loader = await tableLoader(tx, part);
      continue;
    }
    for (const [name, value] of Object.entries(part.sequences)) {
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

  await exclusively(restore).catch((error) => {
    if (error instanceof OperatorError) throw error;
    const message = isStorageFull(error) ? 'the disk is too full' : driverError(error).message;
    throw new OperatorError(`The backup could not be loaded: ${message}. Nothing was changed.`);
  });
}
