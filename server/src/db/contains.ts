import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** Ignores case. Unlike LIKE, it gives `%`, `_` and `\` no meaning. */
export function contains(column: SQLWrapper, text: string): SQL {
  return sql`strpos(lower(${column}), lower(${text})) > 0`;
}
