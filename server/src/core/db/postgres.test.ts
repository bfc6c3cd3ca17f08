import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../app/buildApp';
import { createContext } from '../../platform/plugin/context';
import { startClub } from '../../testing/startClub';
import { onPostgres } from '../../testing/testDatabase';
import { listen } from '../http/listen';
import { createLog } from '../log';
import { connectPostgres } from './postgres';

/** A cable to the database that the test can pull. */
async function cableTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isPlugged = true;
  const server = createServer((near) => {
    if (!isPlugged) return near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${Object(server.address()).port}` })
      .href,
    plug(plugged: boolean) {
      isPlugged = plugged;
      if (!plugged) for (const socket of sockets) socket.destroy();
    },
  };
}

test.runIf(onPostgres)('the server recovers by itself each time the database returns', async () => {
  const club = await startClub();
  const cable = await cableTo(club.database.url ?? '');
  const log = createLog('silent');
  const connection = await connectPostgres(cable.url, 2, log);
  const context = await createContext(connection, { ...club.context, log });
  const listener = await listen('127.0.0.1', 0);
  await listener.serve(buildApp(context));
  onTestFinished(async () => {
    await context.live.close();
    await listener.close(0);
    await connection.close();
  });
  const member = (await club.signIn('member')).on({ url: `http://localhost:${listener.port}` });

  // More outages than the pool has connections, each caught at the start of a transaction.
  for (const _outage of [1, 2, 3]) {
    await member.get('/user');
    cable.plug(false);
    await expect(connection.db.transaction(async () => {})).rejects.toThrow();
    expect((await member.get('/user')).body).toHaveProperty('code', 'database_away');
    expect((await member.fetch('/healthz')).status).toBe(503);

    cable.plug(true);
    expect((await member.get('/user')).status).toBe(200);
  }
  await expect.poll(() => context.live.isConnected(), { timeout: 20_000 }).toBe(true);
});
