import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { readEnvironment } from '../../core/settings/readEnvironment';
import { hasDiscordSettings, parseSettings } from '../../core/settings/settings';
import { features } from '../features';
import { operator } from './operator';
import { hasRealClub } from './realClub';
import { runDemo } from './runDemo';
import { serve } from './runServer';

async function start(): Promise<void> {
  const environment = readEnvironment();
  if (hasDiscordSettings(environment)) return serve();
  const settings = parseSettings(environment);
  if (!hasRealClub(settings)) return runDemo();
  console.error(
    `A real club has run from ${settings.dataDir}, but its settings are missing. Is .env gone?`,
  );
  return serve();
}

export const program = new Command('guildhall')
  .description(`${manifest.description}.\nSettings come from the environment or from ./.env.`)
  .version(manifest.version)
  .showHelpAfterError();

program.command('serve').description('run a real club').action(serve);
program.command('demo').description('run a sample club with a stand-in Discord').action(runDemo);
program
  .command('start')
  .description('serve if a real club is set up or has run here, and otherwise demo')
  .action(start);
for (const command of features.flatMap((feature) => feature.commands?.(operator) ?? [])) {
  program.addCommand(command);
}
