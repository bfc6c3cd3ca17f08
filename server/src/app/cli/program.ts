import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { backupCommand, restoreCommand } from '../backup/commands';
import { runDemo } from '../demo/runDemo';
import { doctorCommand } from '../doctor/command';
import { staticCommand } from '../pages/static/command';
import { mediaCommand } from '../pokebot/media/command';
import { remoteCommand } from '../releases/command';
import { hasDiscordSettings } from '../settings/parseSettings';
import { readEnvironment } from '../settings/readEnvironment';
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
