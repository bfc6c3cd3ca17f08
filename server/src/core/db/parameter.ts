import { type SQL, sql } from 'drizzle-orm';

/**
 * A placeholder for a list or for the end of a range. A planner that can see such a value plans
 * anew on every call, which takes ten times as long as the query. The subquery hides it.
 */
export function parameter(name: string, type: 'date' | 'int[]'): SQL {
  return sql`(select ${sql.placeholder(name)}::${sql.raw(type)})::${sql.raw(type)}`;
}
