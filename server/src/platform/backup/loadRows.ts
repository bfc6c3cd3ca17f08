import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../core/db/connection';
import { listColumns } from './catalog';
import type { Heading } from './format';
import type { Backup, RowPiece } from './readBackup';

const BATCH_BYTES = 64 * 1024;
/** What matters to the shape of a row, and the runs between. */
const TOKEN = /["\\,]|[^"\\,]+/g;

/** Follows a table's rows token by token, and says which tokens are inside a file's quotes. */
function followRows(isFile: boolean[]): (token: string) => 'start' | 'content' | 'end' | undefined {
  let column = 0;
  let isInString = false;
  let isEscaped = false;
  return (token) => {
    const isQuote = token === '"' && !isEscaped;
    isEscaped = token === '\\' && !isEscaped;
    if (isQuote) isInString = !isInString;
    if (!isInString && token === ',') column++;
    if (token.endsWith('\n')) column = 0;

    if (!isFile[column]) return undefined;
    if (isQuote) return isInString ? 'start' : 'end';
    return isInString ? 'content' : undefined;
  };
}

interface TableLoader {
  add(piece: RowPiece): Promise<void>;
  flush(): Promise<void>;
}

/**
 * Inserts rows in batches. A file goes ahead of its row in pieces, and leaves its number there:
 * parsed whole, one of 10 MB would take either database over 200 MB.
 */
async function tableLoader(tx: Database, { table, columns }: Heading): Promise<TableLoader> {
  const known = new Map((await listColumns(tx, table)).map(({ name, type }) => [name, type]));
  const types = columns.map((name) => known.get(name) ?? 'text');
  const hasFiles = types.includes('bytea');
  const placeOf = followRows(types.map((type) => type === 'bytea'));
  // One character for each byte, since a piece may end in the middle of a letter.
  let rows = '';
  let hex = '';
  let fileNumber = 0;
  let position = 0;
  let fileBytes = 0;

  async function sendHex(): Promise<void> {
    const whole = hex.slice(0, hex.length - (hex.length % 2));
    await tx.execute(
      sql`insert into file_pieces values (${fileNumber}, ${position++}, decode(${whole}, 'hex'))`,
    );
    fileBytes += whole.length / 2;
    hex = hex.slice(whole.length);
  }

  async function addWithFiles(text: string): Promise<void> {
    for (const [token] of text.matchAll(TOKEN)) {
      const place = placeOf(token);
      // The `\\x` before the digits comes as two backslashes and the start of a run.
      if (place === 'content') hex += token.replace(/^[\\x]/, '');
      else rows += place === 'start' ? `"${++fileNumber}` : token;
      if (place === 'end' || hex.length > BATCH_BYTES) await sendHex();
    }
  }

  async function flush(): Promise<void> {
    const lines = Buffer.from(rows, 'latin1').toString().trimEnd();
    await tx.execute(
      sql`insert into ${sql.identifier(table)}
            (${sql.join(columns.map(sql.identifier), sql`, `)}) overriding system value
          select ${sql.join(types.map(columnValue), sql`, `)}
          from jsonb_array_elements(${`[${lines.replaceAll('\n', ',')}]`}::text::jsonb)`,
    );
    if (hasFiles) await tx.execute(sql`truncate file_pieces`);
    rows = '';
    fileBytes = 0;
  }

  return {
    flush,
    async add({ bytes, endsRow }) {
      if (hasFiles) await addWithFiles(bytes.toString('latin1'));
      else rows += bytes.toString('latin1');
      if (endsRow && rows.length + fileBytes > BATCH_BYTES) await flush();
    },
  };
}

function columnValue(type: string, index: number): SQL {
  if (type !== 'bytea') return sql.raw(`(value ->> ${index})::${type}`);
  return sql.raw(
    `(select string_agg(bytes, '' order by position) from file_pieces
      where file = (value ->> ${index})::int)`,
  );
}

/** Fills tables that are empty and at the backup's level. */
export async function loadRows(tx: Database, backup: Backup): Promise<void> {
  await tx.execute(
    sql`create temporary table file_pieces (file int, position int, bytes bytea) on commit drop`,
  );
  await tx.execute(sql`alter table file_pieces alter bytes set storage external`);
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
