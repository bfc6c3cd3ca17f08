import { lte } from 'drizzle-orm';
import { fromNow } from '../../core/clock';
import type { Context } from '../plugin/context';
import { jobTurns } from './tables';

/** True for one caller in each interval, across all instances. */
export async function takeTurn(
  context: Context,
  name: string,
  intervalMs: number,
): Promise<boolean> {
  const takenAt = context.clock.now();
  const taken = await context.db
    .insert(jobTurns)
    .values({ name, takenAt })
    .onConflictDoUpdate({
      target: jobTurns.name,
      set: { takenAt },
      setWhere: lte(jobTurns.takenAt, fromNow(context, -intervalMs)),
    })
    .returning();
  return taken.length > 0;
}
