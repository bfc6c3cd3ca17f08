import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { embeddedFolder } from '../../core/db/connect';
import { readEnvironment } from '../../core/settings/readEnvironment';
import type { Settings } from '../../core/settings/settings';
import { hasDiscordSettings, parseSettings } from '../../core/settings/settings';
import { demoSettings } from '../demo/demoSettings';

export const demoOption = new Option('--demo', 'act on the demo club');

/** The club that a command acts on: the real one, unless the demo is asked for or is all there is. */
export function chosenClub(options: { demo?: boolean } = {}): Settings {
  const environment = readEnvironment();
  if (options.demo) return demoSettings(environment);
  const real = parseSettings(environment);
  if (hasDiscordSettings(environment) || real.databaseUrl || existsSync(embeddedFolder(real))) {
    return real;
  }
  const demo = demoSettings(environment);
  return existsSync(embeddedFolder(demo)) ? demo : real;
}
