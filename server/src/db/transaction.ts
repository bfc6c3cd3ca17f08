import type { Context } from '../context';

/**
 * Runs `work` with a context whose `db` is one transaction. Inside, use only that context and make
 * no network call: the embedded database has a single connection, and would wait on itself.
 */
export function transaction<Result>(
  context: Context,
  work: (tx: Context) => Promise<Result>,
): Promise<Result> {
  return context.db.transaction((db) => work({ ...context, db }));
}
