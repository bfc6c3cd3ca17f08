import { readEnvironment } from '../../core/settings/readEnvironment';
import { demoSettings, STAND_IN_PATH } from '../demo/demoSettings';
import { seedDemo } from '../demo/seedDemo';
import { createStandIn, serveStandIn } from '../demo/standIn/standIn';
import { runServer } from './runServer';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::1)$/;

export async function runDemo(): Promise<void> {
  const environment = readEnvironment();
  const { host, dataDir } = demoSettings(environment);
  console.log(`Starting the demo club. It keeps its data in ${dataDir}`);
  if (environment.DATABASE_URL) console.log('The demo leaves the database in DATABASE_URL alone.');
  if (!LOOPBACK.test(host)) {
    console.warn(`Warning: anyone who can reach ${host} can sign in to the demo as the admin.`);
  }

  await runServer({
    settingsFor: (port) => demoSettings({ ...environment, ...(port && { PORT: `${port}` }) }),
    async prepare(app, context) {
      app.register((scope) => serveStandIn(scope, createStandIn()), { prefix: STAND_IN_PATH });
      await seedDemo(context);
    },
  });
}
