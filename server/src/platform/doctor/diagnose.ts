import { OperatorError } from '../../core/OperatorError';
import type { Environment } from '../../core/settings/readEnvironment';
import type { Settings } from '../../core/settings/settings';
import { parseSettings, SettingsError } from '../../core/settings/settings';
import { type Finding, NoClubYet, type Operator, ok, problem, warning } from '../plugin/operator';
import { checkDiscord } from './checkDiscord';
import { checkSettings } from './checkSettings';

export async function checkDatabase(operator: Operator, settings: Settings): Promise<Finding[]> {
  const findings: Finding[] = [];
  if (!settings.databaseUrl && !settings.isDemo) {
    findings.push(
      warning(
        'The embedded database can be damaged by a power cut.',
        'Copy the daily backups elsewhere, or move to PostgreSQL with backup and restore.',
      ),
    );
  }
  try {
    findings.push(
      ...JSON.parse(await operator.runTask(settings, { name: 'examine', argument: '' })),
    );
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    const mend = settings.databaseUrl
      ? 'Check that PostgreSQL runs, and the user, password, host and name in DATABASE_URL.'
      : 'Check GUILDHALL_DATA_DIR, and who owns that folder.';
    findings.push(error instanceof NoClubYet ? ok(error.message) : problem(error.message, mend));
  }
  return findings;
}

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
