import { expect, test } from 'vitest';
import { operator } from '../../app/cli/operator';
import { parseSettings } from '../../core/settings/settings';
import { outcomeOf } from '../../testing/outcomeOf';
import { ownPostgres, runSql } from '../../testing/ownPostgres';
import { eventWriter, realClub, serve } from '../../testing/realClub';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { checkDatabase } from './checkDatabase';

async function problemsAt(DATABASE_URL: string): Promise<string> {
  const findings = await checkDatabase(
    operator,
    parseSettings({ DATABASE_URL, GUILDHALL_DATA_DIR: temporaryFolder() }),
  );
  return findings
    .filter(({ level }) => level !== 'ok')
    .map(({ message, mend }) => `${message} ${mend}`)
    .join('\n');
}

test('sslmode means what it does to PostgreSQL', async () => {
  const { url } = await ownPostgres();
  expect(await problemsAt(`${url}?sslmode=verify-full`)).toMatch(
    /self.signed certificate.*sslrootcert/,
  );
  expect(await problemsAt(`${url}?sslmode=require`)).toBe('');

  await serve(await realClub({ DATABASE_URL: `${url}?sslmode=require` }));
  const ours =
    "select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = 'guildhall'";
  expect(await runSql(url, ours)).toEqual([{ ssl: true }]);
}, 120_000);

test('doctor names a database that answers and is not fit for a club', async () => {
  const { url } = await ownPostgres();
  const asGuest = url.replace('postgres@', 'guest@');
  await runSql(url, 'create role guest login');
  expect(await problemsAt(asGuest)).toContain('guest may not create tables');
  await runSql(
    url,
    'create table users (); grant all on users to guest; grant all on schema public to guest',
  );
  expect(await problemsAt(asGuest)).toContain('The tables belong to postgres');

  await runSql(url, "create database latin encoding 'LATIN1' template template0");
  expect(await problemsAt(url.replace(/postgres$/, 'latin'))).toContain('encoding is LATIN1');
  await runSql(url, 'alter system set default_transaction_read_only = on');
  await runSql(url, 'select pg_reload_conf()');
  await expect.poll(() => problemsAt(url)).toContain('read-only');
}, 120_000);

test('a pooler in transaction mode is named, and does not hang a start', async () => {
  const postgres = await ownPostgres();
  expect(await problemsAt(await postgres.behindPooler('session'))).toBe('');
  const DATABASE_URL = await postgres.behindPooler('transaction');
  expect(await problemsAt(DATABASE_URL)).toContain('transaction mode');

  const club = await realClub({ DATABASE_URL });
  await Promise.all([serve(club), serve(club)]);
  expect(outcomeOf(await (await eventWriter(await serve(club))).write())).toBe('ok');
}, 120_000);

test("a database's DateStyle does not reach the club's dates", async () => {
  const { url } = await ownPostgres();
  await runSql(url, "alter database postgres set datestyle = 'SQL, DMY'");
  const writer = await eventWriter(await serve(await realClub({ DATABASE_URL: url })));
  await writer.write();
  expect((await writer.client.get('/zephyr/events')).body).toHaveProperty(
    '0.date',
    expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  );
}, 120_000);
