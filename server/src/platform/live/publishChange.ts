import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { CHANNEL, type ChangeDetails, encodeChange } from '../../core/live/hub';
import type { Context } from '../plugin/context';

/** Topics that begin with this reach the other instances, and no browser. */
export const SERVER_TOPIC = 'server.';

/** Ends the streams of those it is sent to, so that their tabs must show their session again. */
export const SESSION_ENDED = `${SERVER_TOPIC}session-ended`;

// Together these stay under the 8,000 bytes that NOTIFY carries.
const MAX_DATA_BYTES = 2000;
const USERS_PER_MESSAGE = 400;

async function send(tx: Pick<Context, 'db'>, message: string): Promise<void> {
  await tx.db.execute(sql`select pg_notify(${CHANNEL}, ${message})`);
}

/** Tells every instance, and the open tabs that it concerns, once the transaction has committed. */
export async function publishChange(
  tx: Pick<Context, 'db'>,
  topic: string,
  { to, ...details }: Omit<ChangeDetails, 'id'> = {},
): Promise<void> {
  const hasData = details.data !== undefined;
  if (hasData && Buffer.byteLength(JSON.stringify(details.data)) > MAX_DATA_BYTES) {
    throw new RangeError(`The data of "${topic}" is over ${MAX_DATA_BYTES} bytes.`);
  }
  const id = hasData ? randomUUID() : undefined;
  if (!Array.isArray(to)) return send(tx, encodeChange(topic, { ...details, id, to }));

  const userIds = [...new Set(to)];
  while (userIds.length > 0) {
    const some = userIds.splice(0, USERS_PER_MESSAGE);
    await send(tx, encodeChange(topic, { ...details, id, to: some }));
  }
}
