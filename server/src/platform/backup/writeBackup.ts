import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type SQL, sql } from 'drizzle-orm';
import type { Clock } from '../../core/clock';
import type { Database } from '../../core/db/connection';
import { appliedMigrations, listTables } from '../../core/db/migrate';
import { queryRows } from '../../core/db/queries';
import { renameDurably } from '../../core/disk';
import { type Column, listColumns, readSequences } from './catalog';
import { type Ending, FORMAT, FORMAT_VERSION, type Header, type Heading } from './format';
import { sparingMemory } from './sparingMemory';

const PIECE_BYTES = sql.raw('1024');
/** A quote, and bytea's `\x` as JSON writes it. */
const FILE_START = sql`'"' || repeat(chr(92), 2) || 'x'`;
const NEWLINE_HEX = '0a';

const line = (content: Header | Heading | Ending): string => `${JSON.stringify(content)}\n`;

/**
 * A query for the parts of a row's line, in order. A file is a part of its own, and is written as
 * hex only piece by piece: as one text, one of 10 MB would take the database over 200 MB.
 */
function partsOfLine(columns: Column[]): SQL {
  const textPart = (text: SQL): SQL =>
    sql`select convert_to(${text}, 'UTF8') as bytes, false as is_file`;
  const parts: SQL[] = [];
  let text = sql`'['`;
  for (const [index, { name, type }] of columns.entries()) {
    const value = sql.identifier(name);
    if (index > 0) text = sql`${text} || ','`;
    if (type === 'bytea') {
      const start = sql`case when ${value} is null then 'null' else ${FILE_START} end`;
      // Joined to nothing, it is read from the disk once and not for each piece.
      parts.push(textPart(sql`${text} || ${start}`), sql`select ${value} || '', true`);
      text = sql`case when ${value} is null then '' else '"' end`;
    } else {
      text = sql`${text} || coalesce(to_json(${value}::text)::text, 'null')`;
    }
  }
  return sql.join([...parts, textPart(sql`${text} || ']' || chr(10)`)], sql` union all `);
}

/** Returns the number of rows. They arrive in pieces, since one may hold a file of megabytes. */
async function* tableLines(
  tx: Database,
  table: string,
  columns: Column[],
): AsyncGenerator<Buffer, number> {
  // `offset 0` makes PostgreSQL write each part once, and not once for each piece.
  await tx.execute(
    sql`declare backup no scroll cursor for
        select encode(substring(parts.bytes from pieces.start for ${PIECE_BYTES}), 'hex') as hex,
          parts.is_file
        from ${sql.identifier(table)}, lateral (${partsOfLine(columns)} offset 0) as parts,
          generate_series(1, length(parts.bytes), ${PIECE_BYTES}) as pieces (start)`,
  );
  let rows = 0;
  for (;;) {
    const batch = await queryRows<{ hex: string; is_file: boolean }>(
      tx,
      sql`fetch 100 from backup`,
    );
    if (batch.length === 0) break;
    rows += batch.filter(({ hex, is_file }) => !is_file && hex.endsWith(NEWLINE_HEX)).length;
    yield Buffer.concat(
      batch.map(({ hex, is_file }) => Buffer.from(hex, is_file ? 'ascii' : 'hex')),
    );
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
          set_config('extra_float_digits', '1', true)`,
  );
  yield line({
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt: clock.now().toISOString(),
    migrations: await appliedMigrations(tx),
  });

  let rows = 0;
  for (const table of await listTables(tx)) {
    const columns = await listColumns(tx, table);
    yield line({ table, columns: columns.map(({ name }) => name) });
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
        return sparingMemory(() => pipeline(backupText(tx, clock), createGzip(), output));
      },
      { isolationLevel: 'repeatable read', accessMode: 'read only' },
    );
    await renameDurably(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
