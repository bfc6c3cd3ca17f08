import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { today } from '../../core/clock';
import { OperatorError } from '../../core/OperatorError';
import type { Context } from '../plugin/context';
import type { Feature } from '../plugin/feature';
import { backupPath } from './backupPath';
import { writeBackup } from './writeBackup';

async function backUpDaily(context: Context): Promise<void> {
  const { settings, db, clock } = context;
  if (settings.backupsKept === 0) return;
  const file = await backupPath(settings, `daily-${today(context)}`);
  if (existsSync(file)) return;
  await writeBackup(db, file, clock);

  const folder = dirname(file);
  const names = (await readdir(folder)).filter((name) => name.startsWith('daily-')).sort();
  const whole = names.filter((name) => name.endsWith('.backup'));
  const oldestKept = whole.at(-settings.backupsKept) ?? '';
  // Drafts that a crash left behind go with their day.
  for (const name of names.filter((name) => name < oldestKept)) {
    await rm(join(folder, name), { force: true });
  }
}

export const backup: Feature = {
  dueWork: { backUpDaily },
  operatorTasks: {
    async backup({ db, clock }, file) {
      if (!existsSync(dirname(file)))
        throw new OperatorError(`There is no folder ${dirname(file)}.`);
      if (existsSync(file) && (await stat(file)).isDirectory()) {
        throw new OperatorError(`${file} is a folder. Give the name of the file to write.`);
      }
      await writeBackup(db, file, clock);
      return `Saved ${file} (${Math.ceil((await stat(file)).size / 1024)} kB).`;
    },
  },
};
