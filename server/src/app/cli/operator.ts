import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import { systemClock } from '../../core/clock';
import { connect, embeddedFolder } from '../../core/db/connect';
import type { Connection } from '../../core/db/connection';
import { FolderInUse } from '../../core/db/lockFolder';
import { appliedMigrations } from '../../core/db/migrate';
import { createLog } from '../../core/log';
import { systemRandom } from '../../core/random';
import { readEnvironment } from '../../core/settings/readEnvironment';
import type { Settings } from '../../core/settings/settings';
import { hasDiscordSettings, parseSettings } from '../../core/settings/settings';
import { withClubTimeZone } from '../../platform/club/timeZone';
import { askRunningServer, performTask } from '../../platform/operator/door';
import { type Context, createContext } from '../../platform/plugin/context';
import { NoClubYet, type Operator, type Task } from '../../platform/plugin/operator';
import { demoSettings } from '../demo/demoSettings';
import { features } from '../features';
import { hasRealClub } from './realClub';

export const operator: Operator = { chosenClub, runTask };

function chosenClub(options: { demo?: boolean } = {}): Settings {
  const environment = readEnvironment();
  if (options.demo) return demoSettings(environment);
  const real = parseSettings(environment);
  if (hasDiscordSettings(environment) || real.databaseUrl || hasRealClub(real)) return real;
  const demo = demoSettings(environment);
  return existsSync(embeddedFolder(demo)) ? demo : real;
}

/** A context with the real clock and real chance. */
export async function systemContext(
  connection: Connection,
  settings: Settings,
  log: Logger,
): Promise<Context> {
  return createContext(connection, {
    settings: await withClubTimeZone(connection.db, settings),
    log,
    features,
    clock: systemClock,
    random: systemRandom,
  });
}

async function runTask(settings: Settings, task: Task): Promise<string> {
  if (!settings.databaseUrl && !existsSync(embeddedFolder(settings))) throw new NoClubYet(settings);
  const log = createLog('silent');
  let connection: Connection;
  try {
    connection = await connect(settings, log);
  } catch (error) {
    if (error instanceof FolderInUse) return askRunningServer(settings, task);
    throw error;
  }

  try {
    if ((await appliedMigrations(connection.db)).length === 0) throw new NoClubYet(settings);
    const context = await systemContext(connection, settings, log);
    return await performTask(context, task).finally(context.live.close);
  } finally {
    await connection.close();
  }
}
