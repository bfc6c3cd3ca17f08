import { textLength } from '@guildhall/rules/common/text';
import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Database } from './connection';

/** The row of a statement that always gives one, such as an insert with `returning()`. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}

/**
 * Runs SQL that the query builder cannot express. The two drivers parse `bigint`, `date` and
 * `timestamptz` differently, so cast those to `int` or `text` in the query.
 */
export async function queryRows<Row>(db: Database, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as { rows: Row[] };
  return result.rows;
}

/**
 * For what every open tab asks at once. Drizzle takes longer to write a query than to run it, so
 * this one is written once for each `db`, with `sql.placeholder` for its values. It stays unnamed,
 * so that the database keeps no plan or state for it.
 */
export function prepared<Query>(
  write: (db: Database) => { prepare(name: string): Query },
): (db: Database) => Query {
  const written = new WeakMap<Database, Query>();
  return (db) => {
    const query = written.get(db) ?? write(db).prepare('');
    written.set(db, query);
    return query;
  };
}

/** As `inArray`, in one parameter: the whole club can be more than a query may have. */
export function isAmong(column: SQLWrapper, ids: number[]): SQL {
  return sql`${column} = any(${sql.param(ids)}::int[])`;
}

function inEitherCase(character: string): string {
  const forms = new Set([character, character.toLowerCase(), character.toUpperCase()]);
  const letters = [...forms].filter((form) => textLength(form) === 1);
  if (letters.length > 1) return `[${letters.join('')}]`;
  return character.replace(/[\\^$.|?*+()[\]{}]/, '\\$&');
}

/**
 * Ignores case, and gives no character a special meaning. The cases are spelled out here, because
 * under the C locale PostgreSQL's own `lower` and ILIKE know only those of ASCII.
 */
export function contains(column: SQLWrapper, text: string): SQL {
  return sql`${column} ~ ${Array.from(text, inEitherCase).join('')}`;
}
