import { ownAddress } from '../../core/http/origins';
import { readEnvironment } from '../../core/settings/readEnvironment';
import { INTERACTIONS_PATH } from '../../platform/discord/interactions/endpoint';
import { directMessageChoices, discordMirrors } from '../../platform/discord/tables';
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
      const { settings, db } = context;
      const standIn = createStandIn();
      standIn.guild.endpointUrl = ownAddress(settings) + INTERACTIONS_PATH;
      app.register((scope) => serveStandIn(scope, standIn), { prefix: STAND_IN_PATH });
      await seedDemo(context);
      // The stand-in remembers nothing from one start to the next, so the bot begins afresh too.
      await db.delete(discordMirrors);
      await db.update(directMessageChoices).set({ channelId: null });
      console.log(`Its stand-in Discord has a channel at ${STAND_IN_PATH}/channel`);
    },
  });
}
