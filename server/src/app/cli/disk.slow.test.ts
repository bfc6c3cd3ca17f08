import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freeBytes, MEGABYTE } from '../../core/disk';
import { runGuildhall } from '../../testing/guildhallCommand';
import { outcomeOf } from '../../testing/outcomeOf';
import { eventWriter, realClub, serve } from '../../testing/realClub';
import { temporaryFolder } from '../../testing/temporaryFolder';

/** A file system in memory, mounted where only a process of this test's own can see it. */
async function smallDisk(megabytes: number): Promise<string> {
  const folder = temporaryFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo mounted && cat`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.stdin.end());
  const [said] = await Promise.race([once(holder.stdout, 'data'), once(holder.stderr, 'data')]);
  expect(String(said)).toBe('mounted\n');
  const disk = `/proc/${holder.pid}/root${folder}`;
  expect(freeBytes(disk)).toBe(megabytes * MEGABYTE);
  return disk;
}

test('a full disk refuses writes with the cause, and the club goes on when there is room', async () => {
  const disk = await smallDisk(160);
  const club = await realClub({ GUILDHALL_DATA_DIR: join(disk, 'data') });
  const filler = join(disk, 'filler');
  const fill = () => writeFileSync(filler, Buffer.alloc(freeBytes(disk)));
  const server = await serve(club);
  const writer = await eventWriter(server);
  await writer.write();

  fill();
  const refusal = { status: 503, body: { code: 'storage_full' } };
  expect(await writer.write()).toMatchObject(refusal);
  expect(await writer.client.fetch('/healthz')).toMatchObject(refusal);
  expect(await writer.lost()).toEqual([]);
  expect((await runGuildhall(['doctor'], club)).output).toMatch(/problem .*has 0 MB free/);

  rmSync(filler);
  expect(outcomeOf(await writer.write())).toBe('ok');
  expect((await writer.client.fetch('/healthz')).status).toBe(200);

  // With no room for its last checkpoint, the database cannot close in good order.
  fill();
  await server.stop('SIGTERM');
  rmSync(filler);
  expect(writer.acknowledged).toHaveLength(2);
  expect(await writer.lost(await serve(club))).toEqual([]);
}, 240_000);

test('each write is synced before its answer, and so are recovery and a backup', async () => {
  const club = await realClub({ BACKUPS_KEPT: '0' });
  const crashed = await serve(club);
  const writer = await eventWriter(crashed);
  await crashed.stop('SIGKILL');

  const trace = join(club.cwd, 'trace');
  // With -D the server stays this process's child, so that signals reach it.
  const under = [
    'strace',
    '-D',
    '-f',
    '--seccomp-bpf',
    '-y',
    '-e',
    'trace=fsync,write,writev',
    '-o',
    trace,
  ];
  const server = await serve({ ...club, under });
  await writer.client.on(server).fetch('/healthz');
  for (let count = 0; count < 10; count++) await writer.write(server);
  expect((await runGuildhall(['backup', 'club.backup'], club)).status).toBe(0);
  expect(await server.stop('SIGTERM')).toBe(0);

  // What was traced before each answer. A write asks for a CSRF token first, which is an answer too.
  const [start = '', ...between] = readFileSync(trace, 'utf8').split(/"HTTP\/1.1 200/);
  const LOG_SYNC = /fsync\(\d+<[^>]*pg_wal\/\w+>/;
  const DATA_SYNC = /fsync\(\d+<[^>]*database\/base\//;
  expect(start).toMatch(DATA_SYNC);
  const beforeWritesWereAnswered = between.slice(0, 20).filter((_calls, index) => index % 2 === 1);
  expect(beforeWritesWereAnswered.filter((calls) => LOG_SYNC.test(calls))).toHaveLength(10);
  expect(between[20]).toMatch(
    new RegExp(`fsync\\(\\d+<[^>]*\\.part>.*fsync\\(\\d+<${club.cwd}>`, 's'),
  );
  expect(between[21]).toMatch(DATA_SYNC);
}, 240_000);
