import { sql } from 'drizzle-orm';
import type { Database } from '../../core/db/connection';
import { queryRows } from '../../core/db/queries';

export interface Column {
  name: string;
  type: string;
}

export function listColumns(db: Database, table: string): Promise<Column[]> {
  return queryRows(
    db,
    sql`select attname::text as name, format_type(atttypid, atttypmod) as type from pg_attribute
        where attrelid = quote_ident(${table})::regclass
          and attnum > 0 and not attisdropped and attgenerated = ''
        order by attnum`,
  );
}

/** The last id that each sequence gave out, so that a restored club never gives one out twice. */
export async function readSequences(db: Database): Promise<Record<string, string>> {
  const rows = await queryRows<{ name: string; value: string }>(
    db,
    sql`select sequencename::text as name, last_value::text as value from pg_sequences
        where schemaname = current_schema() and last_value is not null`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Triggers judge a change as it is made. A backup's rows were judged when they were written. */
export async function withoutTriggers(tx: Database, work: () => Promise<void>): Promise<void> {
  const tables = await queryRows<{ name: string }>(
    tx,
    sql`select distinct tgrelid::regclass::text as name from pg_trigger
        join pg_class on pg_class.oid = tgrelid
        where not tgisinternal and relnamespace = current_schema()::regnamespace`,
  );
  for (const { name } of tables)
    await tx.execute(sql.raw(`alter table ${name} disable trigger user`));
  await work();
  for (const { name } of tables)
    await tx.execute(sql.raw(`alter table ${name} enable trigger user`));
}

/** Runs `work` with the foreign keys set aside, and checks them all when they are put back. */
export async function withoutForeignKeys(tx: Database, work: () => Promise<void>): Promise<void> {
  const keys = await queryRows<{ drop: string; add: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
          format('alter table %s add constraint %I %s',
            conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
        from pg_constraint
        where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  for (const key of keys) await tx.execute(sql.raw(key.drop));
  await work();
  for (const key of keys) await tx.execute(sql.raw(key.add));
}
