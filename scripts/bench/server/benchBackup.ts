import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { systemContext } from '../../../server/src/app/cli/operator';
import { prepareDatabase } from '../../../server/src/app/cli/prepareDatabase';
import { MINUTE, today } from '../../../server/src/core/clock';
import { connect } from '../../../server/src/core/db/connect';
import { onlyRow } from '../../../server/src/core/db/queries';
import { createLog } from '../../../server/src/core/log';
import { packagePath } from '../../../server/src/core/packagePath';
import type { Environment } from '../../../server/src/core/settings/readEnvironment';
import { parseSettings } from '../../../server/src/core/settings/settings';
import { backupPath } from '../../../server/src/platform/backup/keptBackups';
import { archiveBundle } from '../../../server/src/platform/releases/archiveBundle';
import { releaseFiles, releases } from '../../../server/src/platform/releases/tables';
import { clubEnvironment } from '../../../server/src/testing/clubEnvironment';
import { launchStandIn } from '../../../server/src/testing/launchStandIn';
import { createPostgresDatabase } from '../../../server/src/testing/testDatabase';
import { printTable } from '../printTable';
import { fillClub } from './fillClub';
import type { DatabaseKind } from './launchBenchClub';

const LARGE_FILES = 10;
const LARGE_FILE_BYTES = 8_700_000;
/** Node gives back what starting took within this time, and the worker's next pass is still to come. */
const SETTLING_MS = 45_000;
const DEADLINE_MS = 10 * MINUTE;

/** Runs outside the checkout, whose `.env` may name a real club's database. */
function guildhall(args: string[], cwd: string, env: Environment): ChildProcess {
  return spawn(process.execPath, [packagePath('server/bin/guildhall.js'), ...args], {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Resident megabytes, or 0 once the process has ended. */
async function memoryOf({ pid }: ChildProcess): Promise<number> {
  const ps = promisify(execFile)('ps', ['-o', 'rss=', '-p', `${pid}`]);
  const { stdout } = await ps.catch((error) => {
    if (error.code !== 1) throw error;
    return { stdout: '' };
  });
  return (Number(stdout) * 1024) / 1e6;
}

async function peakUntil(child: ChildProcess, isDone: () => boolean): Promise<number> {
  const deadline = Date.now() + DEADLINE_MS;
  let peak = 0;
  while (!isDone() && child.exitCode === null && !child.signalCode) {
    // A backup that fails leaves the server running, and its file never comes.
    if (Date.now() > deadline) child.kill('SIGKILL');
    peak = Math.max(peak, await memoryOf(child));
    await sleep(50);
  }
  if (!isDone()) throw new Error('The process ended, or ran out of time, before it was done.');
  return peak;
}

/** Resolves with the name of today's backup. An empty file holds its place, so that the server waits. */
async function makeLargeClub(env: Environment): Promise<string> {
  const settings = parseSettings(env);
  const log = createLog('error');
  const connection = await connect(settings, log);
  await prepareDatabase(connection, settings);
  const context = await systemContext(connection, settings, log);
  await connection.exclusively((db) => fillClub({ ...context, db }, 10));
  await archiveBundle(context);
  const { id } = onlyRow(await context.db.select().from(releases).limit(1));
  for (let number = 0; number < LARGE_FILES; number++) {
    const content = randomBytes(LARGE_FILE_BYTES);
    await context.db
      .insert(releaseFiles)
      .values({ releaseId: id, path: `large-${number}.png`, integrity: '', content });
  }
  await context.live.close();
  await connection.close();
  const file = await backupPath(settings, `daily-${today(context)}`);
  await writeFile(file, '');
  return file;
}

/** Makes the club, and resolves with the function that measures it. */
async function prepare(kind: DatabaseKind): Promise<() => Promise<Record<string, string>>> {
  const discord = await launchStandIn();
  discord.hasMembersIntent = false;
  const folder = await mkdtemp(join(tmpdir(), 'guildhall-bench-'));
  const place = async (name: string): Promise<Environment> => ({
    ...clubEnvironment(discord.url),
    PORT: '0',
    GUILDHALL_DATA_DIR: join(folder, name),
    DATABASE_URL: kind === 'PostgreSQL' ? await createPostgresDatabase() : undefined,
  });

  const env = await place('club');
  const file = await makeLargeClub(env);
  return async () => {
    const server = guildhall(['serve'], folder, env);
    await sleep(SETTLING_MS);
    const idle = await memoryOf(server);
    await rm(file);
    const backup = await peakUntil(server, () => existsSync(file));
    server.kill('SIGINT');
    await once(server, 'exit');

    const restoring = guildhall(['restore', file], folder, await place('restored'));
    const restore = await peakUntil(restoring, () => restoring.exitCode === 0);
    const size = statSync(file).size / 1e6;
    await Promise.all([discord.close(), rm(folder, { recursive: true })]);

    const cell = (peak: number): string => `${Math.round(peak)} MB (${(peak / idle).toFixed(2)}×)`;
    return {
      Database: kind,
      File: `${Math.round(size)} MB`,
      'Idle server': `${Math.round(idle)} MB`,
      'Server during its daily backup': cell(backup),
      Restore: cell(restore),
    };
  };
}

export async function benchBackup(): Promise<void> {
  // In turn, since filling the embedded database blocks this process.
  const clubs = [await prepare('embedded'), await prepare('PostgreSQL')];
  const rows = await Promise.all(clubs.map((measure) => measure()));
  printTable('Peak memory of a backup and a restore', rows);
}
