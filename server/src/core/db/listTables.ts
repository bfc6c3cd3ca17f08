import { sql } from 'drizzle-orm';
import type { Database } from './connection';
import { MIGRATIONS_TABLE } from './migrate';
import { queryRows } from './queryRows';

/** The club's tables as the database has them, at whatever migration level it is. */
export async function listTables(db: Database): Promise<string[]> {
  const rows = await queryRows<{ name: string }>(
    db,
    sql`select tablename::text as name from pg_tables
        where schemaname = current_schema() and tablename <> ${MIGRATIONS_TABLE}`,
  );
  return rows.map((row) => row.name).sort();
}
