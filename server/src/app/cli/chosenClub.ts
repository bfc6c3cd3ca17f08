import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { embeddedFolder } from '../db/connect';
import { demoSettings } from '../demo/demoSettings';
import { hasDiscordSettings, parseSettings } from '../settings/parseSettings';
import { readEnvironment } from '../settings/readEnvironment';
import type { Settings } from '../settings/settings';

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
