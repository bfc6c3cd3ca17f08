import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { prepareDatabase } from '../../app/cli/prepareDatabase';
import { DAY, HOUR } from '../../core/clock';
import type { Connection, Database } from '../../core/db/connection';
import { appliedMigrations, listTables, migrate, readMigrations } from '../../core/db/migrate';
import { connectPostgres } from '../../core/db/postgres';
import { queryRows } from '../../core/db/queries';
import { createLog } from '../../core/log';
import { parseSettings } from '../../core/settings/settings';
import { startClub } from '../../testing/startClub';
import { temporaryFolder } from '../../testing/temporaryFolder';
import {
  createEmbeddedDatabase,
  createPostgresDatabase,
  onPostgres,
} from '../../testing/testDatabase';
import { users } from '../accounts/tables';
import { pictures } from '../pictures/tables';
import { readSequences } from './catalog';
import { readBackup } from './readBackup';
import { restoreBackup } from './restoreBackup';
import { writeBackup } from './writeBackup';

const clock = { now: () => new Date('2026-10-19T08:00:00Z') };
const NEXT_MIGRATION = {
  hash: 'next',
  sql: ['alter table users add column motto text', 'update users set motto = upper(username)'],
};

let embedded: Connection;
let postgres: Connection | undefined;

beforeAll(async () => {
  embedded = await createEmbeddedDatabase();
  if (onPostgres) {
    postgres = await connectPostgres(await createPostgresDatabase(), 4, createLog('silent'));
  }
});
afterAll(() => Promise.all([embedded.close(), postgres?.close()]));

async function blank(connection = postgres ?? embedded) {
  await connection.db.execute(sql`drop schema public cascade`);
  await connection.db.execute(sql`create schema public`);
  return connection;
}

async function backUp(db: Database): Promise<string> {
  const file = join(temporaryFolder(), 'club.backup');
  await writeBackup(db, file, clock);
  return file;
}

function contents(db: Database) {
  return db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    const tables: Record<string, string[]> = {};
    for (const name of await listTables(tx)) {
      const rows = await queryRows<{ row: string }>(
        tx,
        sql`select t::text as row from ${sql.identifier(name)} t`,
      );
      tables[name] = rows.map(({ row }) => row).sort();
    }
    return { tables, sequences: await readSequences(tx) };
  });
}

async function smallClub() {
  const club = await startClub();
  const member = await club.signIn('member');
  return { club, member, file: await backUp(club.context.db) };
}

describe('a backup', () => {
  test('carries every table into the embedded database, and from there to PostgreSQL', async () => {
    const club = await startClub({ demo: true });
    await club.context.db.update(users).set({ bio: 'a "quote", \\N, a\nnew line, 🎮 and \u2028' });
    const original = await contents(club.context.db);
    expect(original.tables.users).toHaveLength(16);

    let source = club.context.db;
    for (const target of postgres ? [embedded, postgres] : [embedded]) {
      const backup = await readBackup(await backUp(source));
      await restoreBackup(await blank(target), backup);
      expect(await contents(target.db)).toEqual(original);
      source = target.db;
    }
  });

  test('is readable by its owner only, and records its level', async () => {
    const { file } = await smallClub();
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect((await readBackup(file)).header.migrations).toHaveLength(readMigrations().length);
  });

  test('is one snapshot, however much is written meanwhile', async () => {
    const club = await startClub();
    const joining = Promise.all(Array.from({ length: 15 }, () => club.signIn('captain')));
    const files = await Promise.all(
      [1, 2, 3].map(() => club.signIn('member').then(() => backUp(club.context.db))),
    );
    await joining;
    // A session without its user would break a foreign key.
    for (const file of files) {
      const target = await blank();
      await restoreBackup(target, await readBackup(file));
      expect(await target.db.$count(users)).toBeGreaterThan(0);
    }
  });

  test('is made each day, and the oldest make way', async () => {
    const club = await startClub({ settings: { backupsKept: 2 } });
    await club.signIn('member');
    for (const _day of [19, 20, 21]) {
      await club.runWorker();
      club.clock.advance(DAY);
    }
    expect(readdirSync(join(club.context.settings.dataDir, 'backups'))).toEqual([
      'daily-2026-10-20.backup',
      'daily-2026-10-21.backup',
    ]);
  });

  test('of a real club never makes way for those of another, nor for an empty one', async () => {
    const club = await startClub({ settings: { backupsKept: 1 } });
    const folder = join(club.context.settings.dataDir, 'backups');
    await club.runWorker();
    expect(existsSync(folder)).toBe(false);

    mkdirSync(folder, { mode: 0o755 });
    const lost = await smallClub();
    for (const day of ['01', '02'])
      copyFileSync(lost.file, join(folder, `daily-2026-10-${day}.backup`));
    copyFileSync(await backUp(club.context.db), join(folder, 'daily-2026-10-03.backup'));
    await club.signIn('member');
    for (const _day of [19, 20]) {
      await club.runWorker();
      club.clock.advance(DAY);
    }
    expect(readdirSync(folder)).toEqual(['daily-2026-10-02.backup', 'daily-2026-10-20.backup']);
    expect(statSync(folder).mode & 0o777).toBe(0o700);
  });

  test('that fails leaves the server running, and is tried again an hour later', async () => {
    const club = await startClub({ settings: { backupsKept: 1 } });
    const member = await club.signIn('member');
    const folder = join(club.context.settings.dataDir, 'backups');
    for (const statement of [
      "create type unwritable as enum ('value')",
      "create function write(unwritable) returns text language sql as 'select (1 / 0)::text'",
      'create cast (unwritable as text) with function write',
      "create table troublesome as select 'value'::unwritable",
    ]) {
      await club.context.db.execute(sql.raw(statement));
    }
    await club.runWorker();
    await club.context.db.execute(sql`drop table troublesome`);
    await club.context.db.execute(sql`drop type unwritable cascade`);
    expect(club.faults.splice(0)).toEqual([expect.stringContaining('backUpDaily')]);
    expect((await member.get('/user')).status).toBe(200);

    await club.runWorker();
    expect(readdirSync(folder)).toEqual([]);
    club.clock.advance(HOUR);
    await club.runWorker();
    expect(readdirSync(folder)).toEqual(['daily-2026-10-19.backup']);
  });

  test('carries a row that is longer than any piece it is read or written in', async () => {
    const { club } = await smallClub();
    await club.context.db.update(users).set({ bio: 'é🎮"\n'.repeat(150_000) });
    const target = await blank();
    await restoreBackup(target, await readBackup(await backUp(club.context.db)));
    expect(await contents(target.db)).toEqual(await contents(club.context.db));
  });

  test('carries files of any size, whatever the text beside them', async () => {
    const { club } = await smallClub();
    await club.context.db.insert(pictures).values(
      [0, 1, 1023, 1024, 1025, 40_000, 300_001].map((size) => ({
        id: `${size} é","\\x0a\\",\n\\`,
        content: Buffer.from(
          Array.from({ length: size }, (_, index) => (index * index + 10) % 251),
        ),
        width: 1,
        height: 1,
        storedAt: clock.now(),
      })),
    );
    const target = await blank();
    await restoreBackup(target, await readBackup(await backUp(club.context.db)));
    expect(await contents(target.db)).toEqual(await contents(club.context.db));
  });

  test('is made before migrating, once, when instances start together', async () => {
    const target = await blank();
    await restoreBackup(target, await readBackup((await smallClub()).file));
    const dataDir = temporaryFolder();
    const level = readMigrations().length;
    const settings = parseSettings({ GUILDHALL_DATA_DIR: dataDir });
    const start = () => prepareDatabase(target, settings, [...readMigrations(), NEXT_MIGRATION]);

    await Promise.all(onPostgres ? [start(), start()] : [start()]);
    const saved = await readBackup(join(dataDir, `backups/before-upgrade-level-${level}.backup`));
    expect(saved.header.migrations).toHaveLength(level);
    expect(await appliedMigrations(target.db)).toHaveLength(level + 1);
    await expect(migrate(target.db, readMigrations())).rejects.toThrow('Upgrade Guildhall');
  });
});

describe('a restore', () => {
  test('migrates an older level forward, over a club that nobody has used', async () => {
    const { member, file } = await smallClub();
    const newer = [...readMigrations(), NEXT_MIGRATION];
    const target = await blank();
    await migrate(target.db, newer);

    await restoreBackup(target, await readBackup(file), newer);
    expect(await queryRows(target.db, sql`select motto from users`)).toEqual([
      { motto: member.user.username.toUpperCase() },
    ]);
  });

  test('refuses a database that has users', async () => {
    const { club, file } = await smallClub();
    await club.signIn('board');
    const before = await contents(club.context.db);
    const restoring = restoreBackup(club.database.connection, await readBackup(file));
    await expect(restoring).rejects.toThrow('already has users');
    expect(await contents(club.context.db)).toEqual(before);
  });

  type Damage = (bytes: Buffer) => Uint8Array | string;

  function edit(change: (text: string) => string): Damage {
    return (bytes) => gzipSync(change(String(gunzipSync(bytes))));
  }

  test.each<[string, Damage, string]>([
    ['cut short', (bytes) => bytes.subarray(0, -20), 'is damaged'],
    ['with one bit flipped', (bytes) => bytes.map((b, i) => (i === 300 ? b ^ 1 : b)), 'is damaged'],
    ['that is empty', () => '', 'is damaged'],
    ['of another kind', () => gzipSync('{"hello":1}\n'), 'not a Guildhall backup'],
    ['with a row gone', edit((text) => text.replace(/\n\[.*/, '')), 'is damaged'],
    ['of a later format', edit((text) => text.replace('"version":1', '"version":2')), 'format 2'],
    ['of a later level', edit((text) => text.replace('"]}', '","next"]}')), 'Upgrade Guildhall'],
    ['with an endless line', () => gzipSync(Buffer.alloc(2_000_000)), 'unpacks to far more'],
    ['with endless rows', edit((text) => text + '[]\n'.repeat(1_000_000)), 'unpacks to far more'],
    [
      'with a row of 300 MB',
      (bytes) => Buffer.concat([bytes, ...Array(300).fill(gzipSync('['.repeat(1e6)))]),
      'unpacks to far more',
    ],
    ['that does not fit', edit((text) => text.replace('"username"', '"x"')), 'could not be loaded'],
  ])('refuses a file %s, and changes nothing', async (_how, damage, message) => {
    const { file } = await smallClub();
    writeFileSync(file, damage(readFileSync(file)));
    const target = await blank();
    const restoring = readBackup(file).then((backup) => restoreBackup(target, backup));
    await expect(restoring).rejects.toThrow(message);
    expect(await listTables(target.db)).toEqual([]);
  });
});
