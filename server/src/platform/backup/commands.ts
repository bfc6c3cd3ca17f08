import { resolve } from 'node:path';
import { Command } from 'commander';
import { connect } from '../../core/db/connect';
import { createLog } from '../../core/log';
import { readEnvironment } from '../../core/settings/readEnvironment';
import { parseSettings } from '../../core/settings/settings';
import { demoOption, type Operator } from '../plugin/operator';
import { readBackup } from './readBackup';
import { restoreBackup } from './restoreBackup';

export function backupCommand({ chosenClub, runTask }: Operator): Command {
  return new Command('backup')
    .description('save the whole club to a file, also while its server runs')
    .argument('<file>')
    .addOption(demoOption)
    .action(async (file: string, options: { demo?: boolean }) => {
      const task = { name: 'backup', argument: resolve(file) };
      console.log(await runTask(chosenClub(options), task));
    });
}

export function restoreCommand({ chosenClub }: Operator): Command {
  return new Command('restore')
    .description('load a backup into a database that has no users')
    .argument('<file>')
    .addOption(demoOption)
    .action(async (file: string, options: { demo?: boolean }) => {
      const settings = options.demo ? chosenClub(options) : parseSettings(readEnvironment());
      const backup = await readBackup(file);
      const connection = await connect(settings, createLog('silent'));
      await restoreBackup(connection, backup).finally(connection.close);
      const place = settings.databaseUrl ? 'the database in DATABASE_URL' : settings.dataDir;
      console.log(`Restored ${backup.rows} rows from ${backup.header.createdAt} into ${place}.`);
    });
}
