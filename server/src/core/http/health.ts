import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../clock';
import type { Database } from '../db/connection';
import { queryRows } from '../db/queries';
import { DATABASE_AWAY, STORAGE_FULL } from './sendFailure';

/** Shorter than a query's own deadline, since a monitor gives up early and would learn nothing. */
const PATIENCE_MS = 3 * SECOND;

export async function takesWrites(db: Database): Promise<boolean> {
  const [state] = await queryRows<{ readOnly: string }>(
    db,
    sql`select current_setting('transaction_read_only') as "readOnly"`,
  );
  return state?.readOnly === 'off';
}

export function serveHealth(app: FastifyInstance, db: Database): void {
  app.get('/healthz', async (_request, reply) => {
    const isWritable = await new Promise((resolve, reject) => {
      const deadline = setTimeout(reject, PATIENCE_MS, DATABASE_AWAY);
      takesWrites(db)
        .then(resolve, reject)
        .finally(() => clearTimeout(deadline));
    });
    if (!isWritable) throw STORAGE_FULL;
    reply.header('cache-control', 'no-store');
    return { status: 'ok' };
  });
}
