import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { SECOND } from '../../core/clock';
import type { Connection } from '../../core/db/connection';
import { connectPostgres } from '../../core/db/postgres';
import { onlyRow, queryRows } from '../../core/db/queries';
import { takesWrites } from '../../core/http/health';
import { createLog } from '../../core/log';
import { type Finding, problem } from '../plugin/operator';

const OLDEST_VERSION = 15;
const ECHO_CHANNEL = 'guildhall_doctor';
const ECHO_WAIT_MS = 5 * SECOND;

interface Facts {
  role: string;
  version: number;
  encoding: string;
  mayCreate: boolean;
  otherOwner: string | null;
}

const FACTS = sql`
  select current_user::text as role,
    current_setting('server_version_num')::int / 10000 as version,
    current_setting('server_encoding') as encoding,
    coalesce(has_schema_privilege(current_schema(), 'create'), false) as "mayCreate",
    (select min(tableowner::text) from pg_tables
     where schemaname = current_schema() and not pg_has_role(tableowner, 'usage')) as "otherOwner"`;

/** A pooler in transaction mode hands the listening connection to someone else. */
async function hearsItself({ db, listen }: Connection): Promise<boolean> {
  let hear = (): void => {};
  const heard = new Promise<boolean>((resolve) => {
    hear = () => resolve(true);
  });
  const stop = await listen(ECHO_CHANNEL, { onMessage: hear, onConnectionChange() {} });
  await db.execute(sql`select pg_notify(${ECHO_CHANNEL}, '')`).catch(() => {});
  return Promise.race([heard, sleep(ECHO_WAIT_MS, false, { ref: false })]).finally(stop);
}

async function* problemsOf(connection: Connection): AsyncGenerator<Finding> {
  const { role, version, encoding, mayCreate, otherOwner } = onlyRow(
    await queryRows<Facts>(connection.db, FACTS),
  );
  if (version < OLDEST_VERSION) {
    yield problem(`This is PostgreSQL ${version}.`, `Upgrade it to ${OLDEST_VERSION} or later.`);
  }
  if (encoding !== 'UTF8') {
    yield problem(
      `The database's encoding is ${encoding}, which cannot hold every name or emoji.`,
      'Make another with "createdb --encoding UTF8 --template template0", and move there with backup and restore.',
    );
  }
  if (otherOwner) {
    yield problem(
      `The tables belong to ${otherOwner}, so ${role} cannot upgrade them.`,
      `Name ${otherOwner} in DATABASE_URL, or hand each table over with ALTER TABLE … OWNER TO ${role}.`,
    );
  } else if (!mayCreate) {
    yield problem(
      `${role} may not create tables.`,
      `Hand the database over with ALTER DATABASE … OWNER TO ${role}.`,
    );
  }
  if (!(await takesWrites(connection.db))) {
    yield problem(
      'The database is read-only.',
      'Check that its disk has room, and that it is not a standby.',
    );
  } else if (!(await hearsItself(connection))) {
    yield problem(
      'LISTEN hears nothing, so live updates and time limits do not work. A pooler in transaction mode does this.',
      'Connect to PostgreSQL directly, or put the pooler in session mode.',
    );
  }
}

/** What is wrong with a PostgreSQL that answers, whether or not it holds a club yet. */
export async function checkPostgres(url: string): Promise<Finding[]> {
  const connection = await connectPostgres(url, 2, createLog('silent'));
  const findings: Finding[] = [];
  try {
    for await (const finding of problemsOf(connection)) findings.push(finding);
    return findings;
  } finally {
    await connection.close();
  }
}
