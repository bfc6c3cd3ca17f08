import { addDays, dayAt, mondayOf } from '@guildhall/rules/common/calendar';
import { expect, onTestFinished, test } from 'vitest';
import { addStock, reservedDates } from '../../features/zephyr/testing';
import { answerOf } from '../../testing/answerOf';
import { clubEnvironment } from '../../testing/clubEnvironment';
import { startGuildhall } from '../../testing/guildhallCommand';
import { launchStandIn } from '../../testing/launchStandIn';
import { TestClient } from '../../testing/TestClient';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { createPostgresDatabase, onPostgres } from '../../testing/testDatabase';
import { ROLES, SAMPLE_ACCOUNTS } from '../demo/standIn/accounts';

const KILLS = 20;
const WRITERS = 4;

interface Writer {
  client: TestClient;
  weeks: number;
  acknowledged: string[];
}

/** A board member can reserve any distance ahead, and a correction pays for it. */
async function* bookings(
  board: Writer,
  equipmentId: number,
  firstMonday: string,
): AsyncGenerator<string> {
  const { id } = (await answerOf('getCurrentUser', board.client.get('/user'))).user;
  for (;;) {
    const refill = { amount: 2, reason: 'For the next reservation' };
    await board.client.post(`/zephyr/tokens/holders/${id}/corrections`, refill);
    const date = addDays(firstMonday, 7 * board.weeks++);
    const booking = { equipment_id: equipmentId, date, amount: 2, is_team: true };
    const { status, body } = await board.client.post('/zephyr/reservations', booking);
    expect([status, body]).toMatchObject([200, { success: true }]);
    yield date;
  }
}

test(`${KILLS} kills during writes lose no acknowledged reservation`, async () => {
  const discord = await launchStandIn();
  onTestFinished(discord.close);
  const DATABASE_URL = onPostgres ? await createPostgresDatabase() : undefined;
  const env = { ...clubEnvironment(discord.url), DATABASE_URL, BACKUPS_KEPT: '0' };
  const options = { cwd: temporaryFolder(), env };
  let server = await startGuildhall('serve', options);
  onTestFinished(async () => {
    await server.stop('SIGKILL');
  });

  const writers: Writer[] = [];
  for (let number = 0; number < WRITERS; number++) {
    const id = `95000000000000000${number}`;
    discord.accounts.set(id, { id, username: `board-${number}`, roleIds: [ROLES.board.id] });
    const client = new TestClient(server.url);
    await client.logIn(id);
    writers.push({ client, weeks: 0, acknowledged: [] });
  }
  const board = new TestClient(server.url);
  await board.logIn(SAMPLE_ACCOUNTS.board.id);
  const pcSet = await addStock(board, 'PC Set', 20);
  const firstMonday = mondayOf(addDays(dayAt(new Date(), 'Europe/Amsterdam'), 14));

  for (let kill = 0; kill < KILLS; kill++) {
    let untilKill = 3 + (kill % 5);
    const write = async (writer: Writer) => {
      for await (const date of bookings(writer, pcSet, firstMonday)) {
        writer.acknowledged.push(date);
        if (--untilKill === 0) server.stop('SIGKILL');
      }
    };
    const endings = await Promise.all(
      writers.map((writer) => write(writer).catch(({ name }) => name)),
    );
    expect(endings).toEqual(Array(WRITERS).fill('TypeError'));
    await server.exited;
    server = await startGuildhall('serve', options);
    for (const writer of writers) writer.client = writer.client.on(server);
  }

  for (const { client, acknowledged } of writers) {
    expect(await reservedDates(client)).toEqual(expect.arrayContaining(acknowledged));
  }
  expect(writers.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThanOrEqual(100);
}, 400_000);
