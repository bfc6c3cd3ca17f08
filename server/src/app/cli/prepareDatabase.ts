import { systemClock } from '../../core/clock';
import type { Connection } from '../../core/db/connection';
import { appliedMigrations, migrate, readMigrations } from '../../core/db/migrate';
import type { Settings } from '../../core/settings/settings';
import { backupPath, refuseToReplaceClub } from '../../platform/backup/keptBackups';
import { writeBackup } from '../../platform/backup/writeBackup';

/** Migrates the database, after backing up what it held. Instances that start together take turns. */
export function prepareDatabase(
  { exclusively }: Connection,
  settings: Settings,
  migrations = readMigrations(),
): Promise<void> {
  return exclusively(async (db) => {
    const level = (await appliedMigrations(db)).length;
    if (level === 0) await refuseToReplaceClub(settings);
    if (level > 0 && level < migrations.length) {
      await writeBackup(
        db,
        await backupPath(settings, `before-upgrade-level-${level}`),
        systemClock,
      );
    }
    await migrate(db, migrations);
  });
}
