import type { SQL } from 'drizzle-orm';
import type { Database } from './connection';

/**
 * Runs SQL that the query builder cannot express. The two drivers parse `bigint`, `date` and
 * `timestamptz` differently, so cast those to `int` or `text` in the query.
 */
export async function queryRows<Row>(db: Database, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as { rows: Row[] };
  return result.rows;
}
