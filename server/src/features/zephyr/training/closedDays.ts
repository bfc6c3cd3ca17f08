import type { Day } from '@guildhall/rules/common/calendar';
import { gte } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import { type Closure, closures } from './tables';

export function closureOn(known: Closure[], day: Day): Closure | undefined {
  return known.find(({ from, to }) => from <= day && day <= to);
}

/** Those that end on `day` or later. */
export function closuresFrom(context: Context, day: Day): Promise<Closure[]> {
  return context.db
    .select()
    .from(closures)
    .where(gte(closures.to, day))
    .orderBy(closures.from, closures.id);
}
