import { sql } from 'drizzle-orm';
import { PgTransaction } from 'drizzle-orm/pg-core';
import type { Database } from './connection';
import { isLostRace } from './databaseError';

const MAX_TRIES = 3;

/**
 * Runs `work` with a context whose `db` is one transaction. Inside, use only that context and make
 * no network call: the embedded database has a single connection, and would wait on itself.
 * After a lost race, such as a deadlock with an account's deletion, `work` runs again.
 */
export async function transaction<Context extends { db: Database }, Result>(
  context: Context,
  work: (tx: Context) => Promise<Result>,
): Promise<Result> {
  // Only the outermost transaction lets go of every lock when it fails.
  const isNested = context.db instanceof PgTransaction;
  for (let tries = 1; ; tries++) {
    try {
      return await context.db.transaction((db) => work({ ...context, db }));
    } catch (error) {
      if (isNested || tries === MAX_TRIES || !isLostRace(error)) throw error;
    }
  }
}

/** Makes transactions that give the same name take turns, on every instance, until each one ends. */
export async function holdLock({ db }: { db: Database }, name: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}
