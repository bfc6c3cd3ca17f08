import { sql } from 'drizzle-orm';
import type { Database } from './connection';
import { queryRows } from './queries';

interface Kept<Result> {
  snapshot: string;
  results: Map<string, Promise<Result>>;
}

/** Callers choose the key, so what is kept needs a bound. */
const MAX_KEYS = 20;

/**
 * Shares a costly read that many ask for, under a key that names all else that it depends on. It
 * is never stale: PostgreSQL's snapshot changes with every commit, on whichever instance.
 */
export function untilNextCommit<Result>(): (
  db: Database,
  key: string,
  read: () => Promise<Result>,
) => Promise<Result> {
  const byDatabase = new WeakMap<Database, Kept<Result>>();
  return async (db, key, read) => {
    const now = sql`select pg_current_snapshot()::text as snapshot`;
    const [{ snapshot = '' } = {}] = await queryRows<{ snapshot: string }>(db, now);
    const last = byDatabase.get(db);
    const isCurrent = last?.snapshot === snapshot && last.results.size <= MAX_KEYS;
    const { results } = isCurrent ? last : { results: new Map<string, Promise<Result>>() };
    byDatabase.set(db, { snapshot, results });

    const result = results.get(key) ?? read();
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result;
  };
}
