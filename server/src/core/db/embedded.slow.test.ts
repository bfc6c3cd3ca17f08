import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { HOUR } from '../clock';
import { createLog } from '../log';
import { DATABASE_WAIT_MS } from './connection';
import { isDatabaseBusy } from './databaseError';
import { openEmbedded } from './embedded';
import { queryRows } from './queries';

test('the embedded database tidies itself, and nobody waits on it for ever', async () => {
  const folder = join(temporaryFolder(), 'database');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { db, close } = await openEmbedded(folder, createLog('silent'));
  const read = async (value: string) =>
    (await queryRows<{ value: string }>(db, sql.raw(`select ${value}::text as value`)))[0]?.value;
  const lastCheckpoint = () => read('(pg_control_checkpoint()).checkpoint_lsn');

  await db.execute(sql`create table litter as select generate_series(1, 10000)`);
  await db.execute(sql`delete from litter`);
  const before = await lastCheckpoint();
  expect(await read("pg_relation_size('litter')")).not.toBe('0');
  vi.advanceTimersByTime(HOUR);
  await expect.poll(lastCheckpoint).not.toBe(before);
  expect(await read("pg_relation_size('litter')")).toBe('0');

  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const waitsOnItself = db.transaction(async () => {
    const waiting = db.execute(sql`drop table litter`).catch((error) => error);
    await vi.advanceTimersByTimeAsync(DATABASE_WAIT_MS);
    return waiting;
  });
  expect(await waitsOnItself).toSatisfy(isDatabaseBusy);
  expect(await read("to_regclass('litter')")).toBe('litter');
  await close();

  // A limit on the size of files makes the log fail in the middle of a write.
  const script = `
    import { openEmbedded } from ${JSON.stringify(join(import.meta.dirname, 'embedded.ts'))};
    process.on('SIGXFSZ', () => {});
    const { db } = await openEmbedded(${JSON.stringify(folder)});
    await db.execute('insert into litter select generate_series(1, 300000)');`;
  const node = [
    process.execPath,
    '--liftoff-only',
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
  ];
  const { status, stderr } = spawnSync('prlimit', ['--fsize=15000000', ...node], {
    timeout: 100_000,
    killSignal: 'SIGKILL',
  });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/had to stop.*PANIC/s)]);
}, 240_000);
