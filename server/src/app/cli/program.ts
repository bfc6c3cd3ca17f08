import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { readEnvironment } from '../../core/settings/readEnvironment';
import { hasDiscordSettings } from '../../core/settings/settings';
import { mediaCommand } from '../../features/pokebot/media/command';
import { backupCommand, restoreCommand } from '../../platform/backup/commands';
import { doctorCommand } from '../../platform/doctor/command';
import { staticCommand } from '../../platform/pages/static/command';
import { remoteCommand } from '../../platform/releases/command';
import { runDemo } from '../demo/runDemo';
import { serve } from './serve';

export const program = new Command('guildhall')
  .description(`${manifest.description}.\nSettings come from the environment or from ./.env.`)
  .version(manifest.version)
  .showHelpAfterError();

program.command('serve').description('run a real club').action(serve);
program.command('demo').description('run a sample club with a stand-in Discord').action(runDemo);
program
  .command('start')
  .description('serve if any Discord setting is present, and otherwise demo')
  .action(() => (hasDiscordSettings(readEnvironment()) ? serve() : runDemo()));
program.addCommand(doctorCommand);
program.addCommand(backupCommand);
program.addCommand(restoreCommand);
program.addCommand(mediaCommand);
program.addCommand(remoteCommand);
program.addCommand(staticCommand);
