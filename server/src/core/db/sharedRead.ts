import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Context } from '../../platform/plugin/context';
import type { Database } from './connection';

/**
 * A live update makes every open tab ask for the same rows at once. Callers in one turn of the event
 * loop share one read. It starts after the last of them arrived, so nobody gets stale rows.
 * The result is shared too, and must not be changed.
 */
export function sharedRead<Args extends (string | number)[], Result>(
  read: (context: Context, ...args: Args) => Promise<Result>,
): (context: Context, ...args: Args) => Promise<Result> {
  const waitingByDatabase = new WeakMap<Database, Map<string, Promise<Result>>>();

  return (context, ...args) => {
    const waiting = waitingByDatabase.get(context.db) ?? new Map<string, Promise<Result>>();
    waitingByDatabase.set(context.db, waiting);
    const key = JSON.stringify(args);

    async function readSoon(): Promise<Result> {
      await endOfTurn();
      waiting.delete(key);
      return read(context, ...args);
    }

    const result = waiting.get(key) ?? readSoon();
    waiting.set(key, result);
    return result;
  };
}
