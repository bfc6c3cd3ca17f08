import type { Environment } from '../../core/settings/readEnvironment';
import type { Settings } from '../../core/settings/settings';
import { parseSettings, SettingsError } from '../../core/settings/settings';
import { type Finding, type Operator, problem } from '../plugin/operator';
import { checkDatabase } from './checkDatabase';
import { checkDiscord } from './checkDiscord';
import { checkSettings } from './checkSettings';

/** Examines a real club without changing it. */
export async function diagnose(operator: Operator, environment: Environment): Promise<Finding[]> {
  let settings: Settings;
  try {
    settings = parseSettings(environment, { needsDiscord: true });
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const mend = 'Set it in .env; docs/settings.md says where to find the value.';
    return error.problems.map((message) => problem(message, mend));
  }
  return [
    ...checkSettings(environment, settings),
    ...(await checkDatabase(operator, settings)),
    ...(await checkDiscord(settings)),
  ];
}
