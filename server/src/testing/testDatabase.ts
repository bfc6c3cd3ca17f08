import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import type { Connection } from '../core/db/connection';
import { embeddedConnection } from '../core/db/embedded';
import { listTables, migrate, readMigrations } from '../core/db/migrate';
import { connectPostgres } from '../core/db/postgres';
import { createLog } from '../core/log';
import { packagePath } from '../core/packagePath';

export interface TestDatabase {
  connection: Connection;
  /** Set on PostgreSQL only. */
  url?: string;
}

const serverUrl = process.env.TEST_DATABASE_URL;

/** Races, and a second process on one database, can only be tested on PostgreSQL. */
export const onPostgres = Boolean(serverUrl);

const idle: TestDatabase[] = [];
let leases: Promise<pg.Client> | undefined;
let nextNumber = 0;

/** Makes an empty database on the test server. Its name is this process's for as long as it lives. */
export async function createPostgresDatabase(): Promise<string> {
  leases ??= new pg.Client(serverUrl).connect();
  const admin = await leases;
  for (;;) {
    const number = nextNumber++;
    const { rows } = await admin.query('select pg_try_advisory_lock($1) as leased', [number]);
    if (!rows[0].leased) continue;
    const name = `guildhall_test_${number}`;
    await admin.query(`drop database if exists ${name} with (force)`);
    await admin.query(`create database ${name}`);
    const url = new URL(serverUrl ?? '');
    url.pathname = name;
    return url.href;
  }
}

async function copyPath(): Promise<string> {
  const { dependencies } = JSON.parse(await readFile(packagePath('package.json'), 'utf8'));
  return packagePath(`.cache/empty-pglite-${dependencies['@electric-sql/pglite']}.tar`);
}

/** In memory, with no tables. Setting one up takes seconds, so later ones load a copy of the first. */
export async function createEmbeddedDatabase(): Promise<Connection> {
  const copy = await copyPath();
  if (existsSync(copy)) {
    const loadDataDir = new Blob([await readFile(copy)]);
    return embeddedConnection(await PGlite.create({ loadDataDir }));
  }

  const client = await PGlite.create();
  const dump = await client.dumpDataDir('none');
  const draft = `${copy}.${randomUUID()}`;
  await mkdir(dirname(copy), { recursive: true });
  await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
  await rename(draft, copy);
  return embeddedConnection(client);
}

async function createDatabase(): Promise<TestDatabase> {
  const url = onPostgres ? await createPostgresDatabase() : undefined;
  const connection = url
    ? await connectPostgres(url, 10, createLog('silent'))
    : await createEmbeddedDatabase();
  await migrate(connection.db, readMigrations());
  return { connection, url };
}

/** An empty, migrated database. Making one is slow and emptying one is not, so they are reused. */
export async function borrowDatabase(): Promise<TestDatabase> {
  return idle.pop() ?? createDatabase();
}

export async function returnDatabase(database: TestDatabase): Promise<void> {
  const { db } = database.connection;
  const deletions = (await listTables(db)).map((table) => `delete from "${table}";`);
  await db.execute(
    sql.raw(
      `do $$ begin set local session_replication_role = replica; ${deletions.join('')} end $$`,
    ),
  );
  idle.push(database);
}
