import { sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { OperatorError } from '../OperatorError';
import { packagePath } from '../packagePath';
import type { Database } from './connection';
import { queryRows } from './queries';

type Migration = Pick<MigrationMeta, 'sql' | 'hash'>;

/** Kept beside the club's tables, and left out of backups, which record the level themselves. */
export const MIGRATIONS_TABLE = 'schema_migrations';

const applied = sql.identifier(MIGRATIONS_TABLE);

export function readMigrations(): Migration[] {
  return readMigrationFiles({ migrationsFolder: packagePath('server/migrations') });
}

/** The hashes of the migrations that have run, oldest first. Their number is the level. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  const [table] = await queryRows<{ found: boolean }>(
    db,
    sql`select to_regclass(${MIGRATIONS_TABLE}) is not null as found`,
  );
  if (!table?.found) return [];
  const rows = await queryRows<{ hash: string }>(
    db,
    sql`select hash from ${applied} order by level`,
  );
  return rows.map((row) => row.hash);
}

export function assertKnownHistory(subject: string, hashes: string[], known: Migration[]): void {
  if (hashes.length > known.length) {
    throw new OperatorError(
      `${subject} is at migration level ${hashes.length}, and this Guildhall knows ` +
        `${known.length}. Upgrade Guildhall to open it.`,
    );
  }
  const changed = hashes.findIndex((hash, index) => hash !== known[index]?.hash);
  if (changed >= 0) {
    throw new OperatorError(
      `${subject} was made by a build whose migration ${changed + 1} differs from this one's.`,
    );
  }
}

/**
 * Brings the database up to the last of `migrations`, all or nothing. Drizzle's own runner can
 * neither stop at a level, which a restore needs, nor notice a database from a newer version.
 */
export async function migrate(db: Database, migrations: Migration[]): Promise<void> {
  await db.transaction(async (tx) => {
    const done = await appliedMigrations(tx);
    assertKnownHistory('The database', done, migrations);
    if (done.length === 0) {
      await tx.execute(
        sql`create table if not exists ${applied} (level integer primary key, hash text not null)`,
      );
    }
    for (const [index, migration] of migrations.entries()) {
      if (index < done.length) continue;
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into ${applied} values (${index + 1}, ${migration.hash})`);
    }
  });
}

/** The club's tables as the database has them, at whatever migration level it is. */
export async function listTables(db: Database): Promise<string[]> {
  const rows = await queryRows<{ name: string }>(
    db,
    sql`select tablename::text as name from pg_tables
        where schemaname = current_schema() and tablename <> ${MIGRATIONS_TABLE}`,
  );
  return rows.map((row) => row.name).sort();
}
