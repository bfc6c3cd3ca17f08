import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Clock } from '../../core/clock';
import type { Database } from '../../core/db/connection';
import { appliedMigrations, listTables } from '../../core/db/migrate';
import { queryRows } from '../../core/db/queries';
import { renameDurably } from '../../core/disk';
import { listColumns, readSequences } from './catalog';
import { type Ending, FORMAT, FORMAT_VERSION, type Header, type Heading } from './format';

const PIECE_BYTES = sql.raw('2048');

const line = (content: Header | Heading | Ending): string => `${JSON.stringify(content)}\n`;

/** Returns the number of rows. They arrive in pieces, since one may hold a file of megabytes. */
async function* tableLines(
  tx: Database,
  table: string,
  columns: string[],
): AsyncGenerator<Buffer, number> {
  const values = sql.join(
    columns.map((name) => sql`${sql.identifier(name)}::text`),
    sql`, `,
  );
  // `offset 0` makes PostgreSQL write each line once, and not once for each piece.
  await tx.execute(
    sql`declare backup no scroll cursor for
        select encode(substring(line from start for ${PIECE_BYTES}), 'base64') as piece, start
        from (select convert_to(to_json(array[${values}])::text || chr(10), 'UTF8') as line
              from ${sql.identifier(table)} offset 0) as lines,
          generate_series(1, length(line), ${PIECE_BYTES}) as start`,
  );
  let rows = 0;
  for (;;) {
    const batch = await queryRows<{ piece: string; start: number }>(tx, sql`fetch 100 from backup`);
    if (batch.length === 0) break;
    rows += batch.filter(({ start }) => start === 1).length;
    yield Buffer.concat(batch.map(({ piece }) => Buffer.from(piece, 'base64')));
  }
  await tx.execute(sql`close backup`);
  return rows;
}

async function* backupText(tx: Database, clock: Clock): AsyncGenerator<string | Buffer> {
  // A slow disk may hold this transaction up for longer than a request's.
  await tx.execute(sql`set local idle_in_transaction_session_timeout = '2min'`);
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
    rows += yield* tableLines(tx, table, columns);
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
    await renameDurably(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
