import { appliedMigrations, assertKnownHistory, readMigrations } from '../../core/db/migrate';
import { presentFeatures } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Feature } from '../plugin/feature';
import { type Finding, ok, warning } from '../plugin/operator';
import { doctorCommand } from './command';

async function examineClub(context: Context): Promise<Finding[]> {
  const migrations = readMigrations();
  const applied = await appliedMigrations(context.db);
  assertKnownHistory('The database', applied, migrations);
  if (applied.length < migrations.length) {
    const message = `The database is at migration level ${applied.length} of ${migrations.length}.`;
    return [warning(message, 'Start the server. It makes a backup, and then migrates.')];
  }

  const findings = [
    ok(`The database answers, at migration level ${applied.length}.`),
    ok(`The club's time zone is ${context.settings.timeZone}.`),
  ];
  for (const feature of await presentFeatures(context)) {
    findings.push(...((await feature.examine?.(context)) ?? []));
  }
  return findings;
}

export const doctor: Feature = {
  commands: (operator) => [doctorCommand(operator)],
  operatorTasks: { examine: async (context) => JSON.stringify(await examineClub(context)) },
};
