import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { parameter } from './parameter';

/** `inArray` of ids for a prepared query, whose text cannot depend on the length of the list. */
export function isAnyOf(column: SQLWrapper, placeholder: string): SQL {
  return sql`${column} = any(${parameter(placeholder, 'int[]')})`;
}
