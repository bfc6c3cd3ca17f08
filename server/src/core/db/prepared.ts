import type { Database } from './connection';

/**
 * Builds and plans a hot query once, in place of on every request.
 *
 *     const byId = prepared('user_by_id', (db) =>
 *       db.select().from(users).where(eq(users.id, sql.placeholder('id'))));
 *     await byId(context).execute({ id });
 */
export function prepared<Query>(
  name: string,
  build: (db: Database) => { prepare(name: string): Query },
): (context: { db: Database }) => Query {
  const queries = new WeakMap<Database, Query>();
  return ({ db }) => {
    const query = queries.get(db) ?? build(db).prepare(name);
    queries.set(db, query);
    return query;
  };
}
