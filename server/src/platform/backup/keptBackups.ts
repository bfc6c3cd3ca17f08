import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { HOUR, today } from '../../core/clock';
import { privateFolder } from '../../core/disk';
import { OperatorError } from '../../core/OperatorError';
import type { Settings } from '../../core/settings/settings';
import { users } from '../accounts/tables';
import type { Context } from '../plugin/context';
import { takeTurn } from '../work/takeTurn';
import { readBackup } from './readBackup';
import { writeBackup } from './writeBackup';

/** Made once the club has a member, even when it keeps no backups, so it proves that one ran here. */
export function backupFolder({ dataDir }: Settings): string {
  return join(dataDir, 'backups');
}

/** Where the server keeps a backup that it makes by itself. */
export async function backupPath(settings: Settings, name: string): Promise<string> {
  await privateFolder(backupFolder(settings));
  return join(backupFolder(settings), `${name}.backup`);
}

export async function newestBackup(
  settings: Settings,
): Promise<{ file: string; madeAt: Date } | undefined> {
  const folder = backupFolder(settings);
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = names
    .filter((name) => name.endsWith('.backup'))
    .sort()
    .map((name) => join(folder, name));
  const dated = await Promise.all(
    files.map(async (file) => ({ file, madeAt: (await stat(file)).mtime })),
  );
  return dated.sort((a, b) => Number(a.madeAt) - Number(b.madeAt)).at(-1);
}

/** For when the database is missing or empty. An empty club must not take a real one's place. */
export async function refuseToReplaceClub(settings: Settings): Promise<void> {
  const folder = backupFolder(settings);
  if (settings.isDemo || !existsSync(folder)) return;
  const newest = await newestBackup(settings);
  const lines = [
    `A club has run from ${settings.dataDir}, but ` +
      (settings.databaseUrl ? 'the database in DATABASE_URL is empty.' : 'its database is gone.'),
    '  - If the club is in another database, mend DATABASE_URL.',
    newest
      ? `  - To go on from the newest backup: guildhall restore "${newest.file}"`
      : '  - To go on from a backup that you keep elsewhere: guildhall restore FILE',
    `  - To begin anew with an empty club, move ${folder} away.`,
  ];
  throw new OperatorError(lines.join('\n'));
}

/** Undefined for a backup that is damaged or has no members. */
async function clubIn(file: string): Promise<string | undefined> {
  try {
    const { club, tables } = await readBackup(file);
    return tables.has('users') ? club : undefined;
  } catch (error) {
    if (error instanceof OperatorError) return undefined;
    throw error;
  }
}

/** A backup makes way only for a later one of the same club, so a lost club's last one stays. */
async function removeOldBackups(folder: string, kept: number): Promise<void> {
  const names = (await readdir(folder)).filter((name) => /^daily-.*\.backup$/.test(name)).sort();
  for (const [index, name] of names.slice(0, -kept).entries()) {
    const club = await clubIn(join(folder, name));
    let isReplaced = !club;
    for (const later of names.slice(index + 1)) {
      isReplaced ||= (await clubIn(join(folder, later))) === club;
    }
    if (isReplaced) await rm(join(folder, name), { force: true });
  }
}

/** A crash in the middle of a backup leaves its draft. */
async function removeDrafts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => name.endsWith('.part'))) {
    const { mtimeMs } = await stat(join(folder, name));
    if (mtimeMs < Date.now() - HOUR / 2) await rm(join(folder, name), { force: true });
  }
}

export async function backUpDaily(context: Context): Promise<void> {
  const { settings, db, clock } = context;
  if ((await db.$count(users)) === 0) return;
  const file = await backupPath(settings, `daily-${today(context)}`);
  if (settings.backupsKept === 0 || existsSync(file)) return;
  // A backup that fails, or even ends the process, is not tried again for an hour.
  if (!(await takeTurn(context, `backup to ${hostname()}:${settings.dataDir}`, HOUR))) return;

  await removeDrafts(backupFolder(settings));
  await writeBackup(db, file, clock);
  await removeOldBackups(backupFolder(settings), settings.backupsKept);
}
