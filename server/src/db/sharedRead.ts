import type { Context } from '../context';
import type { Database } from './connection';

interface Flight<Result> {
  running: Promise<unknown>;
  next?: Promise<Result>;
}

/**
 * A live update makes every open tab ask for the same rows at once. Callers who arrive while that
 * read is under way share the next one. It starts after they arrived, so nobody gets stale rows.
 * The result is shared too, and must not be changed.
 */
export function sharedRead<Args extends (string | number)[], Result>(
  read: (context: Context, ...args: Args) => Promise<Result>,
): (context: Context, ...args: Args) => Promise<Result> {
  const flightsByDatabase = new WeakMap<Database, Map<string, Flight<Result>>>();

  return (context, ...args) => {
    const flights = flightsByDatabase.get(context.db) ?? new Map<string, Flight<Result>>();
    flightsByDatabase.set(context.db, flights);
    const key = JSON.stringify(args);

    function start(): Promise<Result> {
      const result = read(context, ...args);
      const flight: Flight<Result> = { running: result.then(land, land) };
      function land(): void {
        if (!flight.next) flights.delete(key);
      }
      flights.set(key, flight);
      return result;
    }

    const current = flights.get(key);
    if (!current) return start();
    current.next ??= current.running.then(start);
    return current.next;
  };
}
