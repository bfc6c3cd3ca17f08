import { existsSync } from 'node:fs';
import { DAY } from '../../core/clock';
import { DISK_RESERVE } from '../../core/db/connection';
import { freeBytes, MEGABYTE } from '../../core/disk';
import { outageOf } from '../../core/http/sendFailure';
import { OperatorError } from '../../core/OperatorError';
import type { Settings } from '../../core/settings/settings';
import { backupFolder, newestBackup, refuseToReplaceClub } from '../backup/keptBackups';
import { type Finding, NoClubYet, type Operator, ok, problem, warning } from '../plugin/operator';
import { checkPostgres } from './checkPostgres';

function checkDisk({ dataDir, databaseUrl }: Settings): Finding[] {
  if (!existsSync(dataDir)) return [];
  const free = freeBytes(dataDir);
  if (free >= DISK_RESERVE) return [];
  const cost = databaseUrl ? 'backups may fail' : 'nothing can be saved';
  return [
    problem(
      `The disk of ${dataDir} has ${Math.floor(free / MEGABYTE)} MB free, so ${cost}.`,
      `Make room. With over ${DISK_RESERVE / MEGABYTE} MB free, the server goes on by itself.`,
    ),
  ];
}

async function checkBackups(settings: Settings): Promise<Finding[]> {
  if (settings.isDemo || settings.backupsKept === 0 || !existsSync(backupFolder(settings)))
    return [];
  const newest = await newestBackup(settings);
  if (newest && Date.now() - Number(newest.madeAt) < 2 * DAY)
    return [ok(`The newest backup is ${newest.file}.`)];
  return [
    warning(
      'No backup was made in the last two days.',
      'If the server was running, look for backUpDaily in its log.',
    ),
  ];
}

async function examineClub(operator: Operator, settings: Settings): Promise<Finding[]> {
  try {
    return JSON.parse(await operator.runTask(settings, { name: 'examine', argument: '' }));
  } catch (error) {
    if (!(error instanceof NoClubYet)) throw error;
    return refuseToReplaceClub(settings).then(
      () => [ok(error.message)],
      (lost: Error) => [problem(lost.message, 'The server does not start until you have chosen.')],
    );
  }
}

function mendFor({ databaseUrl }: Settings, cause: string): string {
  if (!databaseUrl) return 'Check GUILDHALL_DATA_DIR, and who owns that folder.';
  if (/certificate|\bSSL\b|encryption/i.test(cause)) {
    return "Check sslmode in DATABASE_URL: disable, require, or verify-full with the host's own authority in sslrootcert.";
  }
  return 'Check that PostgreSQL runs, and the user, password, host and name in DATABASE_URL.';
}

async function checkConnection(operator: Operator, settings: Settings): Promise<Finding[]> {
  try {
    const problems = settings.databaseUrl ? await checkPostgres(settings.databaseUrl) : [];
    return problems.length > 0 ? problems : await examineClub(operator, settings);
  } catch (error) {
    const cause = error instanceof OperatorError ? error : outageOf(error);
    if (!cause) throw error;
    return [problem(cause.message, mendFor(settings, cause.message))];
  }
}

/** The database, the disk under it and its backups. */
export async function checkDatabase(operator: Operator, settings: Settings): Promise<Finding[]> {
  return [
    ...checkDisk(settings),
    ...(await checkConnection(operator, settings)),
    ...(await checkBackups(settings)),
  ];
}
