import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Clock } from '../../core/clock';
import type { Database } from '../../core/db/connection';
import { appliedMigrations, listTables } from '../../core/db/migrate';
import { queryRows } from '../../core/db/queries';
import { listColumns, readSequences } from './catalog';
import { type BodyLine, FORMAT, FORMAT_VERSION, type Header } from './format';

const line = (content: Header | BodyLine): string => `${JSON.stringify(content)}\n`;

async function* rowBatches(
  tx: Database,
  table: string,
  columns: string[],
): AsyncGenerator<string[]> {
  const values = columns.map((name) => sql`${sql.identifier(name)}::text`);
  await tx.execute(
    sql`declare backup no scroll cursor for
        select to_json(array[${sql.join(values, sql`, `)}])::text as line
        from ${sql.identifier(table)}`,
  );
  for (;;) {
    const batch = await queryRows<{ line: string }>(tx, sql`fetch 200 from backup`);
    if (batch.length === 0) break;
    yield batch.map((row) => `${row.line}\n`);
  }
  await tx.execute(sql`close backup`);
}

async function* backupText(tx: Database, clock: Clock): AsyncGenerator<string> {
  // The text form of values must not depend on how this database is set up.
  await tx.execute(
    sql`select set_config('datestyle', 'ISO, YMD', true), set_config('timezone', 'UTC', true),
          set_config('bytea_output', 'hex', true), set_config('extra_float_digits', '1', true)`,
  );
  yield line({
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt: clock.now().toISOString(),
    migrations: await appliedMigrations(tx),
  });

  let rows = 0;
  for (const table of await listTables(tx)) {
    const columns = (await listColumns(tx, table)).map((column) => column.name);
    yield line({ table, columns });
    for await (const batch of rowBatches(tx, table, columns)) {
      rows += batch.length;
      yield batch.join('');
    }
  }
  yield line({ sequences: await readSequences(tx), rows });
}

/** One consistent snapshot, readable by its owner only. The file appears whole or not at all. */
export async function writeBackup(db: Database, file: string, clock: Clock): Promise<void> {
  const draft = `${file}.${randomUUID()}.part`;
  try {
    await db.transaction(
      (tx) => {
        const output = createWriteStream(draft, { mode: 0o600, flags: 'wx', flush: true });
        return pipeline(backupText(tx, clock), createGzip(), output);
      },
      { isolationLevel: 'repeatable read', accessMode: 'read only' },
    );
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
