import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { OperatorError } from '../../core/OperatorError';
import type { Feature } from '../plugin/feature';
import { backupCommand, restoreCommand } from './commands';
import { backUpDaily } from './keptBackups';
import { writeBackup } from './writeBackup';

export const backup: Feature = {
  dueWork: { backUpDaily },
  commands: (operator) => [backupCommand(operator), restoreCommand(operator)],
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
