import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { embeddedFolder } from '../../core/db/connect';
import { withdrawRights } from '../../core/disk';
import type { Settings } from '../../core/settings/settings';
import { backupFolder } from '../../platform/backup/keptBackups';

const MARKER = 'real-club.txt';

/** Whether a real club has run with this data folder, so that the demo must not take its place. */
export function hasRealClub(settings: Settings): boolean {
  return [join(settings.dataDir, MARKER), embeddedFolder(settings), backupFolder(settings)].some(
    existsSync,
  );
}

/** Keeps `.env` from other accounts, and leaves a mark where a start without it would look. */
export async function guardSettingsFile(): Promise<void> {
  if (!existsSync('.env')) return;
  const folder = process.env.GUILDHALL_DATA_DIR || 'data';
  const text =
    'A real club runs from here. While this file exists, "npm start" never opens the demo.\n';
  try {
    await withdrawRights('.env', 0o007);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, MARKER), text);
  } catch {
    // A club may run from a folder that it cannot write in, where the demo could not start either.
  }
}
