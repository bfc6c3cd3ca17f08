import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../clock';
import { OperatorError } from '../OperatorError';
import {
  type ChannelListener,
  type Connection,
  DATABASE_WAIT_MS,
  type Database,
} from './connection';
import { isDatabaseAway, isDatabaseBusy } from './databaseError';
import { holdLock } from './transaction';

/** In milliseconds. PostgreSQL enforces all but `answer`, which is for when it is frozen itself. */
interface Deadlines {
  lock: number;
  statement: number;
  /** Ends the transaction of a frozen instance, and so frees its locks. */
  pause: number;
  answer: number;
}

const FOR_REQUESTS: Deadlines = {
  lock: 5 * SECOND,
  statement: 8 * SECOND,
  pause: 10 * SECOND,
  answer: DATABASE_WAIT_MS,
};

const FOR_SCHEMA_CHANGES: Deadlines = {
  lock: 2 * MINUTE,
  statement: 10 * MINUTE,
  pause: 10 * MINUTE,
  answer: 11 * MINUTE,
};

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

/** Drizzle would keep a connection that fails at BEGIN, and reuse one that timed out mid-transaction. */
function pooledDatabase(pool: pg.Pool): Database {
  const db: Database = drizzle({ client: pool, casing: 'snake_case' });
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const single: Database = drizzle({ client, casing: 'snake_case' });
    function hangUpIfAway(error: unknown): never {
      if (isDatabaseAway(error)) client.end();
      throw error;
    }
    // Hanging up before Drizzle rolls back spares a second wait on a frozen server.
    return single
      .transaction((tx) => work(tx).catch(hangUpIfAway), config)
      .catch(hangUpIfAway)
      .finally(() => client.release());
  };
  return db;
}

function createPool(config: pg.PoolConfig, deadlines: Deadlines, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    query_timeout: deadlines.answer,
    // Not as start-up parameters, which connection poolers refuse. Dates are read in ISO form only.
    onConnect: (client) =>
      client.query(`set lock_timeout = ${deadlines.lock};
        set statement_timeout = ${deadlines.statement};
        set idle_in_transaction_session_timeout = ${deadlines.pause};
        set datestyle = 'ISO, YMD'`),
  });
  // Unheard, a lost connection would end the process. The query that was using it fails as usual.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    client.on('error', (error) =>
      log.warn({ reason: error.message }, 'Lost a database connection'),
    );
  });
  return pool;
}

/** To PostgreSQL's own clients, and so in a host's URL, these modes ask for less than pg checks. */
function withUsualSslModes(url: string): string {
  const isAffected = /[?&]sslmode=(prefer|require)\b|[?&]sslrootcert=/.test(url);
  return isAffected && !url.includes('uselibpqcompat=') ? `${url}&uselibpqcompat=true` : url;
}

export async function connectPostgres(
  url: string,
  poolSize: number,
  log: Logger,
): Promise<Connection> {
  const config: pg.ClientConfig = {
    connectionString: withUsualSslModes(url),
    application_name: 'guildhall',
    connectionTimeoutMillis: DATABASE_WAIT_MS,
    query_timeout: DATABASE_WAIT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
  };
  const pool = createPool(
    { ...config, max: poolSize, idleTimeoutMillis: MINUTE },
    FOR_REQUESTS,
    log,
  );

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
      const patientPool = createPool(config, FOR_SCHEMA_CHANGES, log);
      const db = pooledDatabase(patientPool);
      // A transaction's lock, since behind a pooler a session's could outlive this process.
      await db
        .transaction(async (holder) => {
          await holdLock({ db: holder }, 'guildhall schema').catch((error) => {
            if (!isDatabaseBusy(error)) throw error;
            throw new OperatorError(
              'Another Guildhall has been migrating or restoring this database for two minutes. Let it finish, or stop it.',
            );
          });
          await work(db);
        })
        .finally(() => patientPool.end());
    },
    listen: (channel, listener) => listen(config, channel, listener),
    close: () => pool.end(),
  };
}
