import { appliedMigrations, assertKnownHistory, readMigrations } from '../../core/db/migrate';
import type { Context } from '../plugin/context';
import type { Feature } from '../plugin/feature';
import { checkLiveReleases } from '../releases/checkLiveReleases';
import { type Finding, ok, problem, warning } from './finding';

async function examineClub(context: Context): Promise<Finding[]> {
  const migrations = readMigrations();
  const applied = await appliedMigrations(context.db);
  assertKnownHistory('The database', applied, migrations);
  if (applied.length < migrations.length) {
    const message = `The database is at migration level ${applied.length} of ${migrations.length}.`;
    return [warning(message, 'Start the server. It makes a backup, and then migrates.')];
  }

  const faults = await checkLiveReleases(context);
  return [
    ok(`The database answers, at migration level ${applied.length}.`),
    ...faults.map((fault) => problem(fault.problem, fault.remedy)),
    ...(faults.length === 0 ? [ok('The live release of every remote fits this server.')] : []),
  ];
}

export const doctor: Feature = {
  operatorTasks: { examine: async (context) => JSON.stringify(await examineClub(context)) },
};
