import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app';
import { SECOND } from '../clock';
import type { Context } from '../context';
import { connect } from '../db/connect';
import { listen } from '../http/listen';
import { createLog } from '../log';
import { openOperatorDoor } from '../operator/door';
import type { Settings } from '../settings/settings';
import { startWorker } from '../work/startWorker';
import { prepareDatabase } from './prepareDatabase';
import { systemContext } from './systemContext';

const SHUTDOWN_GRACE_MS = 10 * SECOND;

interface ServerPlan {
  /** Asked again once the port is taken, since `PORT=0` leaves its number to the system. */
  settingsFor(port?: number): Settings;
  prepare?(app: FastifyInstance, context: Context): Promise<void>;
}

// The handlers stay, because under npm one Ctrl-C arrives twice.
function stopSignal(): Promise<string> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** Runs the club until the process is told to stop, then finishes what is under way. */
export async function runServer(plan: ServerPlan): Promise<void> {
  const wanted = plan.settingsFor();
  const listener = await listen(wanted.host, wanted.port);
  const settings = plan.settingsFor(listener.port);
  const log = createLog(settings.logLevel);
  const stopped = stopSignal();

  const connection = await connect(settings, log);
  try {
    await prepareDatabase(connection, settings);
    const context = await systemContext(connection, settings, log);
    const app = buildApp(context);
    await plan.prepare?.(app, context);
    const closeDoor = await openOperatorDoor(app, context);
    await listener.serve(app);
    const stopWorker = startWorker(context);

    const address = settings.publicUrl;
    const greeting = `${settings.clubName} is open at ${address}`;
    if (settings.isDemo || process.stdout.isTTY) console.log(`\n${greeting} (Ctrl-C stops it)\n`);
    else log.info({ address, port: listener.port }, greeting);

    log.info({ signal: await stopped }, 'Stopping');
    await closeDoor();
    await context.live.close();
    await Promise.all([listener.close(SHUTDOWN_GRACE_MS), stopWorker()]);
  } finally {
    await connection.close();
  }
}
