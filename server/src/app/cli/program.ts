import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { readEnvironment } from '../../core/settings/readEnvironment';
import { hasDiscordSettings } from '../../core/settings/settings';
import { features } from '../features';
import { operator } from './operator';
import { runDemo } from './runDemo';
import { serve } from './runServer';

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
for (const command of features.flatMap((feature) => feature.commands?.(operator) ?? [])) {
  program.addCommand(command);
}
