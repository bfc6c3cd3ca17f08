import { sql } from 'drizzle-orm';
import { CHANNEL } from '../../core/live/hub';
import type { Context } from '../plugin/context';

/** Topics that begin with this reach the other instances, and no browser. */
export const SERVER_TOPIC = 'server.';

/** Tells every instance, and every open tab, once the transaction has committed. */
export async function publishChange(tx: Context, topic: string): Promise<void> {
  await tx.db.execute(sql`select pg_notify(${CHANNEL}, ${topic})`);
}
