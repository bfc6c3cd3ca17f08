import { addDays, dayAt } from '@guildhall/rules/common/calendar';
import { onTestFinished } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../app/demo/standIn/accounts';
import { GAME_NIGHT } from '../features/zephyr/testing';
import { answerOf } from './answerOf';
import { clubEnvironment } from './clubEnvironment';
import { type CommandOptions, startGuildhall } from './guildhallCommand';
import { launchStandIn } from './launchStandIn';
import { TestClient } from './TestClient';
import { temporaryFolder } from './temporaryFolder';

/** A folder and settings for the built `guildhall` command, with a stand-in Discord. */
export async function realClub(changes?: CommandOptions['env']) {
  const discord = await launchStandIn();
  onTestFinished(discord.close);
  return { discord, cwd: temporaryFolder(), env: { ...clubEnvironment(discord.url), ...changes } };
}

/** Runs `guildhall serve` until the test ends. */
export async function serve(options: CommandOptions) {
  const server = await startGuildhall('serve', options);
  onTestFinished(async () => {
    await server.stop('SIGKILL');
  });
  return server;
}

/** A moderator who plans events, and remembers which of them the server said it had saved. */
export async function eventWriter(server: { url: string }) {
  const client = new TestClient(server.url);
  await client.logIn(SAMPLE_ACCOUNTS.moderator.id);
  const date = addDays(dayAt(new Date(), 'UTC'), 30);
  const acknowledged: string[] = [];
  let written = 0;

  return {
    client,
    acknowledged,
    async write(on = server) {
      const title = `Night ${++written}`;
      const response = await client.on(on).post('/zephyr/events', { ...GAME_NIGHT, title, date });
      if (response.status === 200) acknowledged.push(title);
      return response;
    },
    async lost(on = server): Promise<string[]> {
      const events = await answerOf('listEvents', client.on(on).get('/zephyr/events'));
      return acknowledged.filter((title) => !events.some((event) => event.title === title));
    },
  };
}
