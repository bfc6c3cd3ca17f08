import { existsSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { SECOND } from '../../core/clock';
import { connect, embeddedFolder } from '../../core/db/connect';
import { listen } from '../../core/http/listen';
import { createLog } from '../../core/log';
import { readEnvironment } from '../../core/settings/readEnvironment';
import type { Settings } from '../../core/settings/settings';
import { parseSettings } from '../../core/settings/settings';
import { refuseToReplaceClub } from '../../platform/backup/keptBackups';
import { rememberTimeZone } from '../../platform/club/timeZone';
import { openOperatorDoor } from '../../platform/operator/door';
import type { Context } from '../../platform/plugin/context';
import { startWorker } from '../../platform/work/worker';
import { buildApp } from '../buildApp';
import { systemContext } from './operator';
import { prepareDatabase } from './prepareDatabase';
import { guardSettingsFile } from './realClub';

const SHUTDOWN_GRACE_MS = 10 * SECOND;
const SHUTDOWN_DEADLINE_MS = 15 * SECOND;

interface ServerPlan {
  /** Asked again once the port is taken, since `PORT=0` leaves its number to the system. */
  settingsFor(port?: number): Settings;
  prepare?(app: FastifyInstance, context: Context): Promise<void>;
}

/** Resolves at the first signal, which also starts the deadline for stopping. */
async function stopSignal(log: Logger): Promise<void> {
  // The handlers stay, because under npm one Ctrl-C arrives twice.
  const signal = await new Promise((resolve) =>
    process.on('SIGINT', resolve).on('SIGTERM', resolve),
  );
  log.info({ signal }, 'Stopping');
  setTimeout(() => {
    log.error('The server did not stop in time, and exits now. Whatever it answered is stored.');
    process.exit(1);
  }, SHUTDOWN_DEADLINE_MS).unref();
}

/** Runs the club until the process is told to stop, then finishes what is under way. */
export async function runServer(plan: ServerPlan): Promise<void> {
  const wanted = plan.settingsFor();
  const listener = await listen(wanted.host, wanted.port);
  const settings = plan.settingsFor(listener.port);
  const log = createLog(settings.logLevel);
  const stopped = stopSignal(log);

  // Before an empty database is made, which would stand in the way of putting the real one back.
  if (!settings.databaseUrl && !existsSync(embeddedFolder(settings)))
    await refuseToReplaceClub(settings);
  const connection = await connect(settings, log);
  try {
    await prepareDatabase(connection, settings);
    await rememberTimeZone(connection.db, settings, log);
    const context = await systemContext(connection, settings, log);
    const app = buildApp(context);
    await plan.prepare?.(app, context);
    const closeDoor = await openOperatorDoor(app, context);
    await listener.serve(app);
    const stopWorker = startWorker(context);

    const address = settings.publicUrl;
    const greeting = `${settings.clubName} is open at ${address}`;
    if (settings.isDemo || process.stdout.isTTY) console.log(`\n${greeting} (Ctrl-C stops it)\n`);
    else log.info({ address, port: listener.port, timeZone: context.settings.timeZone }, greeting);

    await stopped;
    await closeDoor();
    await context.live.close();
    await Promise.all([listener.close(SHUTDOWN_GRACE_MS), stopWorker()]);
  } finally {
    await connection.close();
  }
}

export async function serve(): Promise<void> {
  const environment = readEnvironment();
  await runServer({
    settingsFor: (port) =>
      parseSettings({ ...environment, ...(port && { PORT: `${port}` }) }, { needsDiscord: true }),
    prepare: guardSettingsFile,
  });
}
