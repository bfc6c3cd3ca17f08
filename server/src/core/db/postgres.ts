import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '../clock';
import { OperatorError } from '../OperatorError';
import type { ChannelListener, Connection, Database } from './connection';

/** Holds one connection for LISTEN, and makes it again whenever it is lost. */
async function listen(
  config: pg.ClientConfig,
  channel: string,
  listener: ChannelListener,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function attach(): Promise<void> {
    const attempt = new pg.Client(config);
    client = attempt;
    attempt.on('notification', ({ payload }) => listener.onMessage(payload ?? ''));
    attempt.on('error', () => attempt.end());
    attempt.once('end', () => {
      listener.onConnectionChange(false);
      if (!stopped) retry = setTimeout(attach, SECOND);
    });
    try {
      await attempt.connect();
      await attempt.query(`listen ${pg.escapeIdentifier(channel)}`);
      listener.onConnectionChange(true);
    } catch {
      await attempt.end();
    }
  }

  await attach();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}

/** Drizzle never returns a connection that fails at BEGIN, so each outage would shrink the pool. */
function pooledDatabase(pool: pg.Pool): Database {
  const db: Database = drizzle({ client: pool, casing: 'snake_case' });
  const singles = new WeakMap<pg.PoolClient, Database>();
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const single = singles.get(client) ?? drizzle({ client, casing: 'snake_case' });
    singles.set(client, single);
    return single.transaction(work, config).finally(() => client.release());
  };
  return db;
}

export async function connectPostgres(
  url: string,
  poolSize: number,
  log: Logger,
): Promise<Connection> {
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'guildhall',
    connectionTimeoutMillis: 20 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
  };
  const pool = new pg.Pool({ ...config, max: poolSize, idleTimeoutMillis: 60 * SECOND });
  // Unheard, a lost connection would end the process. The query that was using it fails as usual.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    client.on('error', (error) =>
      log.warn({ reason: error.message }, 'Lost a database connection'),
    );
  });

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Cannot reach the database in DATABASE_URL: ${message || code}.`);
  }
  return {
    db: pooledDatabase(pool),
    async exclusively(work) {
      const client = await pool.connect();
      try {
        await client.query("select pg_advisory_lock(hashtext('guildhall schema'))");
        await work();
      } finally {
        // Ending the connection ends its lock.
        client.release(true);
      }
    },
    listen: (channel, listener) => listen(config, channel, listener),
    close: () => pool.end(),
  };
}
