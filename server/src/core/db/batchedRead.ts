import type { Context } from '../../platform/plugin/context';
import type { Database } from './connection';
import { sharedRead } from './sharedRead';

/**
 * A shared read for callers who each want a row of their own: one query looks up all their ids.
 * A round trip to the database costs far more than another row in it.
 */
export function batchedRead<Row extends { id: number }>(
  read: (context: Context, ids: number[]) => Promise<Row[]>,
): (context: Context, id: number) => Promise<Row | undefined> {
  const wantedByDatabase = new WeakMap<Database, Set<number>>();

  const readWanted = sharedRead(async (context) => {
    const ids = [...(wantedByDatabase.get(context.db) ?? [])];
    wantedByDatabase.delete(context.db);
    const rows = await read(context, ids);
    return new Map(rows.map((row) => [row.id, row]));
  });

  return async (context, id) => {
    const wanted = wantedByDatabase.get(context.db) ?? new Set<number>();
    wantedByDatabase.set(context.db, wanted.add(id));
    return (await readWanted(context)).get(id);
  };
}
